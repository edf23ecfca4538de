// The changes that a workshop makes to a weapon's figures. Each gives nothing if the weapon can go no further that way.
import { raised } from '../../../content/amount';
import { ALWAYS_RUNS_OUT, type Load, type Weapon } from '../../../content/items';

export type Rework = (weapon: Weapon) => Weapon | undefined;

const BEST_AMMO = 2;
const WORST_AMMO = 6;
const MOST_STRENGTH = 10;
const SHORTEST_CONE = 2;
const SHORT_BURST = 2;
const THROW_STEP = 2;

export const isSecondBarrel = ({ uses, ammo }: Load) => uses === 1 && ammo === null;
export const isThrow = ({ kind }: Load) => kind === 'thrown';

type Figures = Partial<Pick<Weapon, 'short' | 'long' | 'strength' | 'ammo'>>;

/** Changes a figure wherever the weapon or its ammunition states a number for it. A second barrel is its own gun. */
export function refigured(weapon: Weapon, figure: keyof Figures, change: (value: number) => number): Weapon {
  const changed = <Part extends Figures>(part: Part) => {
    const value = part[figure];
    return typeof value === 'number' ? { ...part, [figure]: change(value) } : part;
  };
  return { ...changed(weapon), loads: weapon.loads.map((load) => (isSecondBarrel(load) ? load : changed(load))) };
}

const withTraits = (weapon: Weapon, ...added: string[]) => ({ ...weapon, traits: [...weapon.traits, ...added] });

export const inLoad =
  (isIt: (load: Load) => boolean, change: (load: Load) => Partial<Load> | false): Rework =>
  (weapon) => {
    const load = weapon.loads.find(isIt);
    const changes = load && change(load);
    if (changes) return { ...weapon, loads: weapon.loads.with(weapon.loads.indexOf(load), { ...load, ...changes }) };
  };

/** It draws on a magazine, unlike a launcher or a gun that fires once. */
const hasMagazine = ({ ammo, uses }: Weapon) => ammo !== null && ammo < ALWAYS_RUNS_OUT && !uses;
export const firesRounds = (weapon: Weapon) => hasMagazine(weapon) && !weapon.template;
const encumbers = ({ traits }: Weapon) => traits.includes('heavy') || traits.includes('bulky');

export const faster: Rework = (weapon) => {
  const { sustainedFire, shots, rapidFire } = weapon;
  if (!firesRounds(weapon)) return;
  if (sustainedFire) return { ...weapon, sustainedFire: raised(sustainedFire, 1) };
  if (shots > 1) return { ...weapon, shots: shots + 1 };
  return rapidFire ? { ...weapon, sustainedFire: SHORT_BURST } : { ...weapon, rapidFire: true };
};

export const slower: Rework = (weapon) => {
  const { sustainedFire, shots, rapidFire } = weapon;
  if (typeof sustainedFire === 'number')
    return { ...weapon, sustainedFire: sustainedFire > SHORT_BURST ? sustainedFire - 1 : null };
  if (shots > 1) return { ...weapon, shots: shots - 1 };
  if (rapidFire) return { ...weapon, rapidFire: false };
};

export const accuracy =
  (by: number): Rework =>
  (weapon) => {
    const change = (modifier: number) => modifier + by;
    if (weapon.short !== null) return refigured(refigured(weapon, 'short', change), 'long', change);
  };

export const damage =
  (by: number): Rework =>
  (weapon) => {
    const change = (strength: number) => Math.max(1, Math.min(MOST_STRENGTH, strength + by));
    const { strength, traits } = weapon;
    // A toxic dart wounds whatever its Strength.
    if (typeof strength === 'number' && change(strength) !== strength && !traits.includes('needle'))
      return refigured(weapon, 'strength', change);
  };

export const magazine =
  (by: number): Rework =>
  (weapon) => {
    const change = (need: number) => (need > WORST_AMMO ? need : Math.max(BEST_AMMO, Math.min(WORST_AMMO, need - by)));
    if (hasMagazine(weapon) && change(Number(weapon.ammo)) !== weapon.ammo) return refigured(weapon, 'ammo', change);
  };

export const quickerLoading: Rework = (weapon) =>
  hasMagazine(weapon) ? withTraits(weapon, 'quick-loader') : undefined;

export const slowerLoading: Rework = (weapon) => {
  const { traits } = weapon;
  if (!hasMagazine(weapon) || traits.includes('heavy') || traits.includes('move-or-fire')) return;
  return withTraits(weapon, traits.includes('stiff-breech') ? 'move-or-fire' : 'stiff-breech');
};

export const lighter: Rework = (weapon) => {
  const { traits } = weapon;
  if (traits.includes('lightened')) return;
  const rest = traits.filter((id) => id !== 'bulky').map((id) => (id === 'heavy' ? 'move-or-fire' : id));
  return { ...weapon, traits: [...rest, 'lightened'] };
};

export const heavier: Rework = (weapon) => {
  if (!weapon.traits.includes('heavier')) return withTraits(weapon, 'heavier');
  if (!encumbers(weapon)) return withTraits(weapon, 'bulky');
};

export const jet =
  (by: number): Rework =>
  (weapon) => {
    const { template } = weapon;
    if (template?.shape === 'cone' && template.size + by >= SHORTEST_CONE)
      return { ...weapon, template: { ...template, size: template.size + by } };
  };

export const loadAccuracy = (isIt: (load: Load) => boolean, by: number) =>
  inLoad(isIt, ({ short, long }) => typeof short === 'number' && { short: short + by, long: Number(long) + by });

export const throwRate = (rapidFire: boolean) =>
  inLoad(isThrow, (load) => Boolean(load.rapidFire) !== rapidFire && { rapidFire });

export const throwWeight = (by: number) => inLoad(isThrow, ({ reach }) => ({ reach: Number(reach) + by * THROW_STEP }));

export const throwTrait = (id: string) => inLoad(isThrow, ({ traits }) => ({ traits: [...traits, id] }));
