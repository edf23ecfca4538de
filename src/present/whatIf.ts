// One attack between two sheets, away from any board.

import type { BattleHooks } from '../battle/hooks';
import { chanceOf } from '../battle/queries/bursts';
import { USUAL_STRAYING } from '../battle/queries/straying';
import { SHORT_RANGE } from '../board/cover';
import { armOf } from '../content/arms';
import type { Kit } from '../content/gang';
import { SKIRMISH_HOUSE_RULES } from '../content/houseRules';
import { attackOdds, expected, fatesOf, scaled, unchanged } from '../rules/attack/attackOdds';
import type { Footing } from '../rules/attack/draftFight';
import { type AttackContext, type Combatant, hooksOf } from '../rules/attack/hooks';
import { planAmmo } from '../rules/attack/planAmmo';
import { planFight } from '../rules/attack/planFight';
import type { ShotSituation } from '../rules/attack/planShot';
import { planLob, planShot } from '../rules/attack/planShot';
import { planCatch } from '../rules/attack/planVolley';
import { freshBody } from '../rules/body';
import { ATTACKER, type Pair, TARGET } from '../rules/sequence/sequence';
import type { Attack } from '../rules/steps/attack';
import { battleBooksIn, rulesUnder } from '../ruleset/books/inForce';
import { RULESET } from '../ruleset/ruleset';
import { fightSheet, strikeSheet, type Wider } from './guide/odds/sheets';

export const holding = (kit: Kit, held: readonly number[]): Combatant => ({
  kit,
  body: freshBody(kit.stats),
  held,
  jammed: [],
  expendable: Boolean(kit.nature?.frail),
});

export interface WhatIf {
  attack: Attack;
  /** For a template, whose roll to hit and ammo roll are no part of the attack on its victim. */
  wider?: Wider;
}

/** A template is aimed straight at the target, who is alone on open ground. */
export function whatIfShot(
  context: AttackContext,
  shooter: Combatant,
  target: Combatant,
  situation: ShotSituation,
): WhatIf {
  const { slot, drop, range, cover } = situation;
  const cells = range === 'short' ? SHORT_RANGE : 2 * SHORT_RANGE;
  const { template, fuse, reach } = armOf(shooter.kit, slot);
  if (!template) return { attack: planShot(context, shooter, target, { ...situation, cells }) };
  const aim = template.shape === 'blast' && !fuse && reach !== 0 ? planLob(context, shooter, situation) : undefined;
  const attack = planCatch(context, shooter, slot, target, { nearest: template.shape === 'cone', drop, screen: cover });
  const { strays = USUAL_STRAYING } =
    hooksOf<BattleHooks>(context as AttackContext<BattleHooks>, shooter, [slot]).findLast((hooks) => hooks.strays) ??
    {};
  const [hits, six] = [chanceOf(aim, 'hits'), chanceOf(aim, 'naturalSix')];
  const caught = hits + (1 - hits) * strays.within(template.size, cells);
  const missed = (chance: number) => unchanged([shooter.body, target.body], 1 - chance);
  const endings = [...scaled(attackOdds(attack).endings, caught), missed(caught)];
  const ammo = [...scaled(attackOdds(planAmmo(context, shooter, slot), 1).endings, six), missed(six)];
  return { attack, wider: { aim, endings, ammo } };
}

export function whyNotFight({ nature }: Kit, target: Kit) {
  if (nature?.moves === 'drives') return 'A vehicle does not fight hand to hand. It rams, which counts as a shot.';
  if (nature?.elusive) return 'The attacker never fights hand to hand.';
  if (target.nature?.elusive) return 'The target is too quick for a blade, and must be shot.';
}

/** Any Hatred is for this opponent. */
export const whatIfFight = (
  context: AttackContext,
  fighters: Pair<Combatant>,
  [own, rival]: Pair<Footing>,
): WhatIf => ({
  attack: planFight(context, fighters, [
    { ...own, hated: true },
    { ...rival, hated: true },
  ]),
});

export const CALM = { ruleset: RULESET, houseRules: SKIRMISH_HOUSE_RULES, conditions: [] };

export const calmUnder = (books: readonly string[] = []) =>
  books.length ? { ...CALM, rules: rulesUnder(battleBooksIn(books)) } : CALM;

export const sheetOf = ({ attack, wider }: WhatIf) => (attack.fight ? fightSheet(attack) : strikeSheet(attack, wider));

export function summariseOdds({ attack, wider = {} }: WhatIf) {
  const { endings = attackOdds(attack).endings, ammo = endings } = wider;
  const target = fatesOf(endings, TARGET, attack.parties[TARGET].body);
  if (attack.fight) return { target, attacker: fatesOf(endings, ATTACKER, attack.parties[ATTACKER].body) };
  return { target, ammoFails: expected(ammo, ({ jammed }) => jammed[ATTACKER]) };
}
