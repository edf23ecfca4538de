// Everything that a weaponsmith can leave on a weapon: steps up and down, bodges, and faults in a second barrel.
import type { Weapon } from '../../../content/items';
import {
  accuracy,
  damage,
  faster,
  firesRounds,
  heavier,
  inLoad,
  isSecondBarrel,
  isThrow,
  jet,
  lighter,
  loadAccuracy,
  magazine,
  quickerLoading,
  type Rework,
  refigured,
  slower,
  slowerLoading,
  throwRate,
  throwTrait,
  throwWeight,
} from './reworks';

export const ASPECTS = ['rate', 'accuracy', 'damage', 'shots', 'reload', 'weight', 'range'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** How many times a weapon can take the same step. */
const MOST_STEPS = 2;

export interface Job {
  id: string;
  name: string;
  summary: string;
  rework: Rework;
}

export function job(name: string, summary: string, change: Rework): Job {
  const id = name.toLowerCase().replaceAll(' ', '-');
  const rework: Rework = (weapon) =>
    weapon.fittings.filter((fitting) => fitting.id === id).length < MOST_STEPS ? change(weapon) : undefined;
  return { id, name, summary, rework };
}

export type Ladders = Partial<Record<Aspect, { up?: Job; down: Job }>>;

export const GUN_STEPS = {
  rate: {
    up: job(
      'Hair trigger',
      'Single shots gain rapid fire, rapid fire gains sustained fire 2, and a burst gains a shot.',
      faster,
    ),
    down: job('Slow action', 'A burst loses a shot, or rapid fire is lost.', slower),
  },
  accuracy: {
    up: job('Truer sights', '+1 to hit at any range, already in its figures.', accuracy(1)),
    down: job('Loose barrel', '−1 to hit at any range, already in its figures.', accuracy(-1)),
  },
  damage: {
    up: job('Hotter charge', '+1 Strength, already in its figures.', damage(1)),
    down: job('Weaker charge', '−1 Strength, already in its figures.', damage(-1)),
  },
  shots: {
    up: job('Bigger magazine', 'Its ammo roll is one easier, already in its figures.', magazine(1)),
    down: job('Smaller magazine', 'Its ammo roll is one harder, already in its figures.', magazine(-1)),
  },
  reload: {
    up: job('Quick loader', 'Ignores a failed ammo roll on a 5+. With two, it has two tries.', quickerLoading),
    down: job(
      'Stiff breech',
      'Firing it ends the activation, and it is at −1 to hit on watch. With two, it cannot be fired after moving.',
      slowerLoading,
    ),
  },
  weight: {
    up: job('Lightened', 'Its bearer may go 1 cell further and still shoot, and is never encumbered by it.', lighter),
    down: job('Heavier', 'Its bearer runs 1 cell less. With two, its bearer also fights at −1.', heavier),
  },
  range: {
    up: job('Longer jet', 'Its cone is 1 cell longer.', jet(1)),
    down: job('Shorter jet', 'Its cone is 1 cell shorter.', jet(-1)),
  },
} satisfies Ladders;

export const THROWN_STEPS = {
  rate: {
    up: job('Quick release', 'It is one of a brace, and may be thrown with rapid fire.', throwRate(true)),
    down: job('Slow release', 'It cannot be thrown with rapid fire.', throwRate(false)),
  },
  accuracy: {
    up: job('True balance', '+1 to hit when it is thrown.', loadAccuracy(isThrow, 1)),
    down: job('Poor balance', '−1 to hit when it is thrown.', loadAccuracy(isThrow, -1)),
  },
  damage: {
    up: job('Honed point', '+1 Strength when it is thrown.', throwTrait('honed-point')),
    down: job('Dull point', '−1 Strength when it is thrown.', throwTrait('dull-point')),
  },
  weight: {
    up: job('Pared haft', 'It flies 2 cells further.', throwWeight(1)),
    down: job('Leaded haft', 'It flies 2 cells less far.', throwWeight(-1)),
  },
} satisfies Ladders;

export const SECOND_BARREL_STEPS = {
  accuracy: { down: job('Skewed underbarrel', 'Its second barrel is at −1 to hit.', loadAccuracy(isSecondBarrel, -1)) },
  damage: {
    down: job(
      'Weak underbarrel',
      'Its second barrel has −1 Strength.',
      inLoad(isSecondBarrel, ({ strength }) => typeof strength === 'number' && { strength: strength - 1 }),
    ),
  },
} satisfies Ladders;

const twice =
  (rework: Rework): Rework =>
  (weapon) => {
    const once = rework(weapon);
    return once && (rework(once) ?? once);
  };

const aimed =
  (change: (weapon: Weapon) => Weapon): Rework =>
  (weapon) =>
    weapon.short === null ? undefined : change(weapon);
const worseAtLongRange = (weapon: Weapon) => refigured(weapon, 'long', (modifier) => modifier - 1);

const RUNAWAY_SHOTS = 4;

const runaway: Rework = (weapon) =>
  firesRounds(weapon)
    ? accuracy(-2)({
        ...weapon,
        uses: 1,
        shots: Math.max(RUNAWAY_SHOTS, weapon.shots),
        rapidFire: false,
        sustainedFire: null,
      })
    : undefined;

export const BODGES = [
  job('Leftover parts', 'A bodge: it fires once, and falls apart for the rest of the battle.', (weapon) =>
    weapon.uses ? undefined : { ...weapon, uses: 1 },
  ),
  job(
    'Bent sights',
    'A bodge: short range counts as long, and long range is at a further −1.',
    aimed((weapon) =>
      worseAtLongRange(refigured(weapon, 'short', (modifier) => Math.min(modifier, Number(weapon.long)))),
    ),
  ),
  job('Drifting aim', 'A bodge: −1 to hit at long range.', aimed(worseAtLongRange)),
  job('Wild aim', 'A bodge: −1 to hit at any range.', accuracy(-1)),
  job('Runaway trigger', `A bodge: its first attack is ${RUNAWAY_SHOTS} shots at −2 to hit, and empties it.`, runaway),
  job(
    'Feeble charge',
    'A bodge: its Strength is halved, rounding up.',
    (weapon) => damage(-1)(weapon) && refigured(weapon, 'strength', (strength) => Math.ceil(strength / 2)),
  ),
  job('Sticky feed', 'A bodge: it has a stiff breech.', slowerLoading),
  job('Mangled feed', 'A bodge: it has a stiff breech, and cannot be fired after moving.', twice(slowerLoading)),
  job('Pig-iron patch', 'A bodge: its bearer runs 1 cell less, and fights at −1.', twice(heavier)),
];

/** Stands for a bodge until the weapon is taken into a battle. */
export const SUSPECT_WORK = job(
  'Suspect work',
  'Something rattles. What the smith did will show in its next battle.',
  (weapon) => weapon,
);
