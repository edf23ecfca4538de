// One attack between two sheets, away from any board.

import { COVER_NAMES, type Cover } from '../board/tiles';
import { sheetSchema } from '../content/gang';
import { SKIRMISH_HOUSE_RULES } from '../content/houseRules';
import { InputError, within } from '../content/inputError';
import { findNamed } from '../content/names';
import { asWord, oneOf, parse } from '../content/parse';
import { z } from '../content/zod';
import { equip } from '../gang/equip';
import { attackOdds, expected, fatesOf } from '../rules/attack/attackOdds';
import type { Combatant } from '../rules/attack/hooks';
import { planFight } from '../rules/attack/planFight';
import { FIRE_MODES, fireModesOf, planShot } from '../rules/attack/planShot';
import { freshBody } from '../rules/body';
import { ATTACKER, TARGET } from '../rules/sequence/sequence';
import type { Attack } from '../rules/steps/attack';
import { ARMOURY, RULESET } from '../ruleset/ruleset';

const flag = z.boolean().default(false);

const withPlainKind = (attack: unknown) =>
  attack instanceof Object && 'kind' in attack ? { ...attack, kind: asWord(attack.kind) } : attack;

const caseSchema = z.strictObject({
  attacker: sheetSchema,
  target: sheetSchema,
  attack: z.preprocess(
    withPlainKind,
    z.discriminatedUnion(
      'kind',
      [
        z.strictObject({
          kind: z.literal('shoot'),
          weapon: z.string(),
          mode: oneOf(FIRE_MODES).prefault('single'),
          range: oneOf(['short', 'long']),
          cover: oneOf(COVER_NAMES).prefault('none'),
          night: flag,
          moved: flag,
        }),
        z.strictObject({ kind: z.literal('melee'), charging: flag, highGround: flag, obstacle: flag }),
      ],
      'expected a "kind" of "shoot" or "melee"',
    ),
  ),
});

function combatantFrom(place: string, sheet: z.output<typeof sheetSchema>): Combatant {
  const kit = within(place, () => equip(ARMOURY, sheet));
  return { kit, body: freshBody(kit.stats), held: [...kit.weapons.keys()], jammed: [], expendable: false };
}

/** A what-if: kit is not checked for legality, and every listed weapon counts as in hand. */
export function planWhatIf(data: unknown): Attack {
  const { attack, ...sheets } = parse(caseSchema, data);
  const attacker = combatantFrom('attacker', sheets.attacker);
  const target = combatantFrom('target', sheets.target);
  const context = {
    ruleset: RULESET,
    houseRules: SKIRMISH_HOUSE_RULES,
    conditions: attack.kind === 'shoot' && attack.night ? ['night'] : [],
  };
  if (attack.kind === 'melee') return planFight(context, [attacker, target], [attack, {}]);

  const weapon = within('attack.weapon', () => findNamed(ARMOURY.weapons, 'weapon', attack.weapon));
  const modes = fireModesOf(weapon);
  if (!modes.length) throw new InputError(`attack.weapon: ${weapon.name} is a melee weapon, and cannot shoot`);
  if (!modes.includes(attack.mode))
    throw new InputError(`attack.mode: ${weapon.name} fires "${modes.join('" or "')}", not "${attack.mode}"`);
  const shooter = { ...attacker, kit: { ...attacker.kit, weapons: [weapon] }, held: [0] };
  return planShot(context, shooter, target, { ...attack, slot: 0, cover: COVER_NAMES.indexOf(attack.cover) as Cover });
}

export function summariseOdds(attack: Attack) {
  const { endings } = attackOdds(attack);
  const target = fatesOf(endings, TARGET, attack.parties[TARGET].body);
  if (attack.fight) return { target, attacker: fatesOf(endings, ATTACKER, attack.parties[ATTACKER].body) };
  return { target, ammoFails: expected(endings, ({ jammed }) => jammed[ATTACKER]) };
}
