import { type Arm, armOf } from '../../content/arms';
import type { Weapon } from '../../content/items';
import { fleshWoundLimit } from '../body';
import { isCertain, plainThreshold, type Threshold, totalOf } from '../roll';
import { opponentOf, type Role } from '../sequence/sequence';
import type { Steps } from '../steps/coreSteps';
import type { Strike } from '../steps/strike';
import type { StrikeDraft } from './drafts';
import { type AttackContext, type Combatant, hooksOf, statsOf } from './hooks';
import { planTest } from './planTest';

export const NO_SAVE = 7;
const HIGH_IMPACT_STRENGTH = 7;

export function woundNeed(strength: number, toughness: number) {
  if (strength >= toughness * 2) return 2;
  if (strength > toughness) return 3;
  if (strength === toughness) return 4;
  return toughness >= strength * 2 ? 6 : 5;
}

export function weaponStrength({ strength }: Weapon, user: number) {
  if (typeof strength !== 'string') return strength ?? 0;
  const [, times = 1, less = 0, bonus = 0] = /^user(?:x(\d))?(?:-(\d))?(?:\+(\d+))?$/.exec(strength) ?? [];
  return Math.max(1, user * Number(times) - Number(less) + Number(bonus));
}

export const plainStrike = (kind: StrikeDraft['kind'], cause: string, strength: number, weapon?: Arm): StrikeDraft => ({
  kind,
  cause,
  strength,
  weapon,
  woundRolls: weapon?.strength === null ? 0 : 1,
  damage: weapon ? weapon.damage : 1,
  saveMod: weapon ? weapon.saveMod : 0,
  save: [],
  saveDice: 1,
  evasions: [],
  wards: [],
});

/** The hit that a fighter deals with one weapon, or with bare hands, before the victim has a say. */
export function draftStrike(
  context: AttackContext,
  kind: StrikeDraft['kind'],
  striker: Combatant,
  slot?: number,
): StrikeDraft {
  const { s } = statsOf(context, striker);
  const weapon = slot === undefined ? undefined : armOf(striker.kit, slot);
  const draft = weapon
    ? plainStrike(kind, weapon.name, weaponStrength(weapon, s), weapon)
    : plainStrike(kind, 'Bare hands', s);
  for (const hooks of hooksOf(context, striker, slot === undefined ? [] : [slot], 'strike'))
    hooks.strike?.(draft, striker, context);
  return draft;
}

export function planStrike(
  context: AttackContext,
  steps: Steps,
  draft: StrikeDraft,
  victim: Combatant,
  role: Role,
): Strike {
  for (const hooks of hooksOf(context, victim, victim.held, 'defend')) hooks.defend?.(draft, victim, context);
  const strike = fixStrike(context, steps, draft, victim, role);
  return draft.wraps?.reduce((inner, wrap) => wrap(inner), strike) ?? strike;
}

function fixStrike(context: AttackContext, steps: Steps, draft: StrikeDraft, victim: Combatant, role: Role): Strike {
  const { t: own, ld } = statsOf(context, victim);
  const t = draft.toughness ?? own;
  const [resists, resistance] = draft.unnerves ? ['Leadership', ld] : ['Toughness', t];
  const usual =
    draft.wound ??
    plainThreshold(
      `Strength ${draft.strength} against ${resists} ${resistance}`,
      woundNeed(draft.strength, resistance),
    );
  const wound =
    draft.toWound?.length && !isCertain(usual)
      ? { ...usual, need: Math.max(2, usual.need - totalOf(draft.toWound)), modifiers: draft.toWound }
      : usual;
  const strike: Strike = {
    steps: steps.strike,
    cause: draft.cause,
    by: draft.kind === 'fall' || draft.kind === 'mishap' ? role : opponentOf(role),
    victim: role,
    evasions:
      draft.dodge && victim.body.state === 'standing'
        ? [planTest(context, victim, 'i', draft.dodge), ...draft.evasions]
        : draft.evasions,
    fleshWoundLimit: fleshWoundLimit(victim.kit.stats),
    woundRolls: draft.woundRolls,
    wound: draft.woundReroll ? { ...wound, reroll: draft.woundReroll } : wound,
    save: saveAgainst(draft, victim),
    saveDice: draft.kind === 'fall' ? 1 : draft.saveDice,
    wards: draft.wards,
    damage: draft.damage,
    shrug: draft.shrug,
    downMark: draft.downMark,
    cushion: draft.cushion,
    reprieve: draft.reprieve,
    grazesUpTo: draft.grazesUpTo,
    outright: draft.outright,
    out: victim.expendable
      ? plainThreshold(victim.kit.nature?.frail ? 'Last wound' : 'Nameless extra', 1)
      : (draft.out ?? outThreshold(context, draft)),
  };
  return draft.recasts?.reduce((plan, recast) => recast(plan), strike) ?? strike;
}

function outThreshold({ houseRules }: AttackContext, { strength, highImpact }: StrikeDraft) {
  if (strength < HIGH_IMPACT_STRENGTH && !highImpact) return plainThreshold('Injury', 5);
  return plainThreshold('High Impact', houseRules.gentlerHighImpact ? 4 : 3);
}

function saveAgainst(
  { kind, cause, save, saveMod, saveDice, saveBasis, unsaved }: StrikeDraft,
  { kit: { armour } }: Combatant,
): Threshold {
  if (kind === 'fall') return plainThreshold('No save from a fall', NO_SAVE);
  if (unsaved) return plainThreshold('No save', NO_SAVE);
  const worn = { label: armour?.name ?? 'No armour', value: armour?.save ?? NO_SAVE };
  const basis = saveBasis && saveBasis.value < worn.value ? saveBasis : worn;
  const modifiers = saveMod ? [...save, { label: cause, value: saveMod }] : save;
  // The lowest throw always fails.
  return { need: Math.max(saveDice + 1, basis.value - totalOf(modifiers)), basis, modifiers };
}
