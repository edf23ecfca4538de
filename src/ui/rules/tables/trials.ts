// Attacks between plain fighters. A table's figures are read from these plans, so they are whatever the engine does.

import type { Stats } from '../../../content/gang';
import { SKIRMISH_HOUSE_RULES } from '../../../content/houseRules';
import { equip } from '../../../gang/equip';
import type { Footing } from '../../../rules/attack/draftFight';
import type { AttackContext, Combatant } from '../../../rules/attack/hooks';
import { planFight } from '../../../rules/attack/planFight';
import { planShot, type ShotSituation } from '../../../rules/attack/planShot';
import { freshBody } from '../../../rules/body';
import { rollSequence } from '../../../rules/sequence/rollSequence';
import type { Plan } from '../../../rules/sequence/sequence';
import type { Aim } from '../../../rules/steps/aim';
import type { Attack, Volley } from '../../../rules/steps/attack';
import { ARMOURY, RULESET } from '../../../ruleset/ruleset';

const PLAIN_STATS: Stats = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7 };

export const CONTEXT: AttackContext = { ruleset: RULESET, houseRules: SKIRMISH_HOUSE_RULES, conditions: [] };

/** It holds a lasgun, and has the given qualities as its own. */
export function plainFighter(stats: Partial<Stats> = {}, ...traits: string[]): Combatant {
  const kit = equip(ARMOURY, { stats: { ...PLAIN_STATS, ...stats }, weapons: ['Lasgun'], armour: null, skills: [] });
  return { kit: { ...kit, traits }, body: freshBody(kit.stats), held: [0], jammed: [], expendable: false };
}

export interface Trial extends Partial<ShotSituation>, Footing {
  attacker?: Combatant;
  target?: Combatant;
}

export function trialShot({ attacker = plainFighter(), target = plainFighter(), ...situation }: Trial = {}) {
  const plain: ShotSituation = { slot: 0, mode: 'single', range: 'long', cover: 0, moved: false };
  return planShot(CONTEXT, attacker, target, { ...plain, ...situation }).volley as Volley & { aim: Aim };
}

export const trialFight = ({ attacker = plainFighter(), target = plainFighter(), ...footing }: Trial = {}) =>
  planFight(CONTEXT, [attacker, target], [footing, {}]).fight as NonNullable<Attack['fight']>;

export const throwing = <State>(plan: Plan<State>, start: State, face: number) =>
  rollSequence(
    plan,
    start,
    ({ dice }) => (dice ? [face] : []),
    () => {},
  );
