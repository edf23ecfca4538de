// Putting ammunition, sights and craftsmanship on a weapon.
import { raised } from '../content/amount';
import { type Adjustment, type Ammo, FIGURES, type Gear, type Load, type Weapon } from '../content/items';

/** The weapon among these is a grenade or a missile, as a launcher's supply. */
export type Fitting = Ammo | Gear | Weapon;

export const isAmmo = (item: Fitting): item is Ammo => 'standard' in item;
export const isWeapon = (item: Fitting): item is Weapon => 'hands' in item;

export const needsLauncher = ({ fits, reach }: Weapon) => fits.length > 0 && reach === null;

export const fitsOn = ({ id, kind, tags }: Weapon, { fits }: Fitting) =>
  fits.some((group) => group === id || group === kind || tags.includes(group));

export const fittingCost = (weapon: Weapon, item: Fitting) =>
  item.cost + ('costShare' in item ? Math.ceil(weapon.cost * item.costShare) : 0);

function adjusted(weapon: Weapon, { strength = 0, damage = 0, saveMod = 0, long = 0 }: Adjustment) {
  return {
    strength: weapon.strength && raised(weapon.strength, strength),
    damage: raised(weapon.damage, damage),
    saveMod: weapon.saveMod + saveMod,
    long: weapon.long === null ? null : weapon.long + long,
  };
}

const figuresOf = (item: Partial<Load>) =>
  Object.fromEntries(FIGURES.flatMap((figure) => (item[figure] === undefined ? [] : [[figure, item[figure]]])));

/** One weapon's effect, delivered by another. */
function payloadOf({ name, traits, strength, damage, saveMod, hits, template }: Weapon): Load {
  const carried = traits.filter((id) => id !== 'hard-to-throw');
  return { name, traits: carried, without: [], separate: true, strength, damage, saveMod, hits, template };
}

/** A combi-weapon's second barrel. A grenade is launched from it, and anything else fires as itself. */
export function secondaryLoad(weapon: Weapon): Load {
  const own = Object.fromEntries(FIGURES.map((figure) => [figure, weapon[figure]]));
  const delivery = weapon.kind === 'explosive' ? { family: 'launcher' as const } : { ...own, kind: 'basic' as const };
  return { ...payloadOf(weapon), ...delivery, uses: 1, ammo: null, rapidFire: false };
}

function withSupply(launcher: Weapon, supply: Weapon): Load[] {
  const loaded = launcher.loads.find(({ name }) => name === supply.name);
  // Rare grenades are fired one by one.
  const uses = supply.availability === 'common' ? null : (loaded?.uses ?? 0) + 1;
  return [...launcher.loads.filter((load) => load !== loaded), { ...payloadOf(supply), uses }];
}

export function fitted(weapon: Weapon, item: Fitting): Weapon {
  const { id, name, traits } = item;
  const bought = { ...weapon, fittings: [...weapon.fittings, { id, name, cost: fittingCost(weapon, item) }] };
  if (isWeapon(item)) return { ...bought, loads: withSupply(weapon, item) };
  if (isAmmo(item)) {
    if (item.standard || weapon.loads.some((load) => load.name === name)) return bought;
    const { separate, without, adjust } = item;
    const load = { name, traits, separate, without, ...adjusted(weapon, adjust), ...figuresOf(item) };
    return { ...bought, loads: [...weapon.loads, load] };
  }
  if (item.rework) return { ...item.rework(weapon), fittings: bought.fittings };
  return {
    ...bought,
    ...adjusted(weapon, item.adjust),
    name: item.prefix ? `${item.prefix} ${weapon.name.toLowerCase()}`.slice(0, 60).trim() : weapon.name,
    traits: [...weapon.traits, ...traits],
  };
}
