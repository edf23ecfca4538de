// Turns a hit that was planned as a wound roll and a save into points off a pool.
import type { StrikeDraft } from '../../../rules/attack/drafts';
import { type AttackContext, type Combatant, statsOf } from '../../../rules/attack/hooks';
import { type Modifier, plainThreshold, totalFrom, totalOf } from '../../../rules/roll';
import type { Strike } from '../../../rules/steps/strike';
import type { Traits } from '../../../traits/trait';
import { pooledSteps } from './damageSteps';
import { hasPool, pointsOfSave, wearsFlak, withPool } from './pool';
import { POOL_WORDS } from './poolWords';
import { PIERCING, RANGED_PIERCING, withProfiles } from './profiles';

const EVEN_WOUND = 4;
const USUAL_OUT = 5;
/** The book's knife is this much weaker than its user, and a fist should be no better. */
const BARE_HANDS = 2;

/** The figures that a pool has no use for are made alike, so that more attacks share their odds. */
const UNROLLED = plainThreshold('Wound pool', 1);

const isBurst = ({ kind, weapon }: StrikeDraft) => kind === 'area' || Boolean(weapon?.traits.includes('scatter'));

function armourOf(draft: StrikeDraft, { kit }: Combatant): Modifier[] {
  const { kind, cause, unsaved, saveBasis, save, saveMod, weapon } = draft;
  if (kind === 'fall' || unsaved) return [];
  const worn = { label: kit.armour?.name ?? '', value: Number(kit.plating) + Number(wearsFlak(kit) && isBurst(draft)) };
  const standIn = saveBasis && { label: saveBasis.label, value: pointsOfSave(saveBasis.value) };
  const layers = [standIn && standIn.value > worn.value ? standIn : worn, ...save];
  const piercing = weapon?.traits.includes(PIERCING);
  const points = totalOf(layers);
  const ignored = piercing && kind === 'melee' && weapon?.kind === 'melee' ? points : Math.min(points, -saveMod);
  return [...layers, { label: piercing ? 'Armour Piercing' : cause, value: -ignored }];
}

/** A rule that would have eased the roll to wound, or worsened the injury, adds points instead. */
function forceOf({ strength, wound, toWound = [], out, highImpact, points }: StrikeDraft, resistance: number) {
  if (points !== undefined) return [];
  const fixed = wound ? resistance + EVEN_WOUND - wound.need : 0;
  return [
    wound && fixed > strength ? { label: wound.basis.label, value: fixed } : { label: 'Strength', value: strength },
    ...toWound,
    ...(out && out.need < USUAL_OUT ? [{ label: out.basis.label, value: Math.ceil((USUAL_OUT - out.need) / 2) }] : []),
    ...(highImpact ? [{ label: 'High Impact', value: 1 }] : []),
  ];
}

const counting = (parts: Modifier[]) => totalFrom(parts.filter(({ value }) => value));

function pooled(strike: Strike, draft: StrikeDraft, victim: Combatant, context: AttackContext): Strike {
  const { t, ld } = statsOf(context, victim);
  const resistance = draft.unnerves
    ? { label: 'Leadership', value: ld }
    : { label: 'Toughness', value: draft.toughness ?? t };
  // The plan is newly made, and copying it would be a twentieth of the computer's thinking.
  strike.steps = pooledSteps(strike.steps);
  strike.toll = {
    dice: draft.points ?? 'D6',
    twice: draft.woundReroll ? { cause: draft.woundReroll } : undefined,
    adds: counting(forceOf(draft, resistance.value)),
    soak: counting([...(draft.ignoresToughness ? [] : [resistance]), ...armourOf(draft, victim)]),
  };
  strike.wound = strike.save = UNROLLED;
  strike.fleshWoundLimit = 0;
  if (strike.out.need <= 6) strike.out = UNROLLED;
  if (victim.expendable) strike.cushion = strike.reprieve = strike.downMark = undefined;
  return strike;
}

export const DAMAGE: Traits = {
  'wound-pools': {
    name: 'Wound pools',
    summary:
      'A hit takes (D6 + Strength) × Damage − Toughness − armour from a pool of wounds, with no roll to wound, save or injury. At 0 a fighter is Out of Action.',
    inForce: true,
    rewords: POOL_WORDS,
    refit: (kit) => withPool(withProfiles(kit)),
    strike(draft, { held }) {
      if (draft.kind !== 'melee') return;
      if (!draft.weapon) draft.strength = Math.max(1, draft.strength - BARE_HANDS);
      else if (draft.weapon.id === 'power-axe' && held.length === 1) draft.strength++;
    },
    defend(draft, victim, context) {
      if (hasPool(victim.kit) && !draft.outright)
        draft.recasts = [...(draft.recasts ?? []), (strike) => pooled(strike, draft, victim, context)];
    },
  },
  [PIERCING]: {
    name: 'Armour Piercing',
    summary: `A blow ignores all armour. A shot ignores ${RANGED_PIERCING} points, as its save modifier shows.`,
  },
};
