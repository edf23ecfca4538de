// Looks up a sheet's items by name, and writes their figures out. It does not ask whether the kit is legal.
import { isHandWeapon } from '../content/arms';
import type { Kit, Sheet } from '../content/gang';
import { within } from '../content/inputError';
import type { Ammo, Armour, Gear, Skill, Weapon } from '../content/items';
import { findNamed } from '../content/names';
import type { Creation } from './creation';
import { type Fitting, fitsOn, fitted, isAmmo, isWeapon } from './fittings';
import { type Learnt, learntName, learntOf } from './levels';

export interface KitHooks {
  /** Changes a kit once, as it is put together. */
  outfit?(kit: Kit): void;
  /** For a weapon's trait: a trait of whoever carries the weapon, in hand or not. */
  borne?: string;
  /** For a weapon's trait: it makes room for one more sight. */
  addsSight?: true;
  /** For a weapon's trait: traits that the same weapon may not also have. */
  clashes?: readonly string[];
  /** Its bearer is a Heavy, whatever it was hired as. */
  makesHeavy?: true;
  /** For a skill's trait: a profile that has it is made this way. */
  creation?: Creation;
}

export interface Armoury {
  weapons: readonly Weapon[];
  armour: readonly Armour[];
  ammo: readonly Ammo[];
  gear: readonly Gear[];
  skills: readonly Skill[];
  traits: Readonly<Record<string, KitHooks & { name: string; summary: string }>>;
}

/** Everything that goes on some weapon. */
export const fittingsIn = ({ ammo, gear, weapons }: Armoury): Fitting[] =>
  [...ammo, ...gear, ...weapons].filter(({ fits }) => fits.length);

export function weaponFrom(armoury: Armoury, entry: Sheet['weapons'][number]): Weapon {
  if (typeof entry === 'string') return findNamed(armoury.weapons, 'weapon', entry);
  const fittings = entry.with.map((name) => findNamed(fittingsIn(armoury), 'fitting or ammunition', name));
  // A rework comes last, so that it reaches every kind of ammunition.
  fittings.sort((a, b) => Number('rework' in a) - Number('rework' in b));
  return fittings.reduce(fitted, findNamed(armoury.weapons, 'weapon', entry.name));
}

/** A loose item goes on the first weapon that takes it and lacks it. Failing that, it is carried. */
function stow(kit: Kit, item: Fitting) {
  const { weapons } = kit;
  const lacks = ({ fittings }: Weapon) => !fittings.some(({ id }) => id === item.id);
  const takers = weapons.filter((weapon) => fitsOn(weapon, item));
  const repeats = isWeapon(item) ? item.availability !== 'common' : !isAmmo(item) && item.kind === 'fitting';
  const taker = takers.find(lacks) ?? (repeats ? takers[0] : undefined);
  if (taker) weapons[weapons.indexOf(taker)] = fitted(taker, item);
  else if (isWeapon(item)) {
    const place = isHandWeapon(item) ? -1 : weapons.findIndex(({ id }) => id === item.id);
    if (place < 0) weapons.push(item);
    else weapons[place] = { ...weapons[place], uses: Number(weapons[place].uses) + 1 };
  } else {
    const { id, name, cost, fits, traits } = item;
    kit.gear.push({ id, name, cost, traits: fits.length ? [] : traits });
  }
}

const HIDE = { id: 'tough-hide', name: 'Tough hide', aliases: [], book: '', cost: 0, traits: [] };

function armourFrom(armoury: Armoury, { armour, save }: Pick<Partial<Sheet>, 'armour' | 'save'>): Armour | null {
  const worn = armour ? findNamed(armoury.armour, 'armour', armour) : null;
  return save ? { ...(worn ?? { ...HIDE, availability: 'npc' }), save } : worn;
}

function skillOfKit(learnt: Learnt): Kit['skills'][number] {
  const { skill, ...depth } = learnt;
  return { id: skill.id, name: learntName(learnt), traits: skill.traits, ...(skill.levelled && depth) };
}

export function equip(armoury: Armoury, sheet: Pick<Sheet, 'stats'> & Partial<Sheet>): Kit {
  const { stats, weapons = [], gear = [], skills = [], hates = [], scores } = sheet;
  const listed = within('weapons', () => weapons.map((entry) => weaponFrom(armoury, entry)));
  const learnt = within('skills', () => learntOf(armoury, { skills }));
  const goods = [...armoury.gear, ...armoury.ammo, ...armoury.weapons];
  const loose = within('gear', () => gear.map((name) => findNamed(goods, 'gear', name)));
  const kit: Kit = {
    stats,
    weapons: listed.filter(isHandWeapon),
    armour: within('armour', () => armourFrom(armoury, sheet)),
    gear: [],
    skills: learnt.map(skillOfKit),
    hates,
    ...(scores && { scores }),
    traits: [],
  };
  for (const item of [...listed.filter((weapon) => !isHandWeapon(weapon)), ...loose]) stow(kit, item);
  const borne = kit.weapons.flatMap(({ traits }) => traits.flatMap((id) => armoury.traits[id].borne ?? []));
  kit.traits = [...new Set([...[...kit.skills, ...kit.gear].flatMap(({ traits }) => traits), ...borne])];
  for (const id of kit.traits) armoury.traits[id].outfit?.(kit);
  return kit;
}
