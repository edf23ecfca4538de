// Edits to what a fighter carries. A sheet may list a sight or a grenade anywhere, so each edit starts from where
// `equip` put things, and writes every fitting against its own weapon.
import { isHandWeapon } from '../../../content/arms';
import type { FighterFile } from '../../../content/gang';
import type { Armour, Skill, Weapon } from '../../../content/items';
import { findNamed } from '../../../content/names';
import { skillsOf } from '../../../gang/advances';
import { type Armoury, equip } from '../../../gang/equip';
import { type Fitting, isAmmo, isWeapon } from '../../../gang/fittings';
import { MAX_LEVEL, withLevels } from '../../../gang/levels';
import { wholeMarket } from '../../../ruleset/books/market';
import { remembered } from './appraisal';

export type Ware = Fitting | Armour;

export const isArmour = (item: Ware): item is Armour => 'save' in item;

/** A second one would do nothing more. */
export function isSingle(item: Ware, slot: number | undefined) {
  if (isArmour(item)) return true;
  if (isWeapon(item)) return slot !== undefined && item.availability === 'common';
  if (!item.fits.length) return item.kind === 'gear';
  return slot !== undefined && (isAmmo(item) || item.id !== 'extra-ammo');
}

/** With no hooks, a kit holds only what was bought. */
const inert = remembered(
  (armoury: Armoury): Armoury => ({
    ...armoury,
    traits: Object.fromEntries(Object.keys(armoury.traits).map((id) => [id, { name: id, summary: '' }])),
  }),
);

export const plainOf = ({ id }: Weapon) => findNamed(wholeMarket().weapons, 'weapon', id);

export const holdingsOf = remembered((file: FighterFile) => {
  const { weapons, gear, armour } = equip(inert(wholeMarket()), file);
  const explosives = weapons.filter((weapon) => !isHandWeapon(weapon));
  return {
    weapons: weapons.filter(isHandWeapon),
    armour,
    /** A name for each single explosive and piece of gear. */
    loose: [
      ...explosives.flatMap(({ name, uses }) => Array<string>(uses ?? 1).fill(name)),
      ...gear.map(({ name }) => name),
    ],
  };
});

interface Lists {
  weapons: { name: string; with: string[] }[];
  gear: string[];
}

/** The kit by name, with each loose fitting on the weapon that it ends up on. */
export function listsOf(file: FighterFile): Lists {
  const { weapons, loose } = holdingsOf(file);
  return {
    weapons: weapons.map((weapon) => ({ name: plainOf(weapon).name, with: weapon.fittings.map(({ name }) => name) })),
    gear: [...loose],
  };
}

function edited(file: FighterFile, edit: (lists: Lists) => unknown): FighterFile {
  const lists = listsOf(file);
  edit(lists);
  return { ...file, gear: lists.gear, weapons: lists.weapons.map((entry) => (entry.with.length ? entry : entry.name)) };
}

/** `slot` is the weapon that a fitting goes on. Without it, that is the first one to take it. */
export function withWare(file: FighterFile, item: Ware, slot?: number): FighterFile {
  const { name } = item;
  if (isArmour(item)) return { ...withoutArmour(file), armour: name };
  return edited(file, ({ weapons, gear }) => {
    if (slot !== undefined) weapons[slot].with.push(name);
    else if (isWeapon(item) && isHandWeapon(item)) weapons.push({ name, with: [] });
    else gear.push(name);
  });
}

export const withoutArmour = ({ save: _, ...file }: FighterFile): FighterFile => ({ ...file, armour: null });

export const withoutWeapon = (file: FighterFile, slot: number) =>
  edited(file, ({ weapons }) => weapons.splice(slot, 1));

export const withoutFitting = (file: FighterFile, slot: number, place: number) =>
  edited(file, ({ weapons }) => weapons[slot].with.splice(place, 1));

export const withoutLoose = (file: FighterFile, name: string) =>
  edited(file, ({ gear }) => gear.splice(gear.lastIndexOf(name), 1));

export const withWeaponRaised = (file: FighterFile, slot: number) =>
  edited(file, ({ weapons }) => weapons.splice(slot - 1, 0, ...weapons.splice(slot, 1)));

export function withSkillToggled(file: FighterFile, skill: Skill): FighterFile {
  const level = skillsOf(wholeMarket(), file).includes(skill) ? -MAX_LEVEL : 1;
  return { ...file, skills: withLevels(wholeMarket(), file, { skill, level }) };
}

export function countOf(file: FighterFile, item: Ware, slot?: number) {
  const { weapons, armour, loose } = holdingsOf(file);
  const isIt = ({ id }: { id: string }) => id === item.id;
  if (slot !== undefined) return weapons[slot].fittings.filter(isIt).length;
  const held = [...weapons, ...weapons.flatMap(({ fittings }) => fittings), ...(armour ? [armour] : [])];
  return held.filter(isIt).length + loose.filter((name) => name === item.name).length;
}
