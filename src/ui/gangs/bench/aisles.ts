// How the armoury is laid out, and searched.
import { isNatural } from '../../../content/arms';
import type { Weapon } from '../../../content/items';
import { nameKey } from '../../../content/names';
import { fittingsIn } from '../../../gang/equip';
import { fitsOn, isAmmo } from '../../../gang/fittings';
import { forGangers } from '../../../gang/stable/creatures';
import { MARKET } from '../../../ruleset/profiles';
import { CORE_ITEMS } from '../../../ruleset/ruleset';
import { remembered } from '../model/appraisal';
import { wareText } from '../model/effects';
import type { Ware } from '../model/holdings';

export const FITTINGS = 'Ammo & fittings';

export const STOCK = forGangers({ ...MARKET, ...CORE_ITEMS });

const RARITY = ['common', 'workshop', 'rare', 'npc'];

const shelved = <Item extends Ware>(items: readonly Item[]) =>
  items.toSorted((a, b) => RARITY.indexOf(a.availability) - RARITY.indexOf(b.availability) || a.cost - b.cost);
const weapons = (kind: Weapon['kind']) => shelved(STOCK.weapons.filter((weapon) => weapon.kind === kind));

export const WEAPON_AISLES: Record<string, Weapon[]> = {
  Melee: weapons('melee'),
  Pistols: weapons('pistol'),
  Basic: weapons('basic'),
  Special: weapons('special'),
  Heavy: weapons('heavy'),
  Explosives: weapons('explosive'),
};

const FOR_WEAPONS = fittingsIn(STOCK).filter((item) => !isAmmo(item) || !item.standard);

export const AISLES: Record<string, Ware[]> = {
  ...WEAPON_AISLES,
  [FITTINGS]: FOR_WEAPONS,
  Armour: shelved(STOCK.armour),
  Gear: shelved(STOCK.gear.filter(({ kind }) => kind === 'gear')),
  Bionics: shelved(STOCK.gear.filter(({ kind }) => kind === 'bionic')),
};

/** A launcher's supplies come first, since it is useless without one. */
export const fittingsFor = (weapon: Weapon) =>
  FOR_WEAPONS.filter((item) => !isNatural(weapon) && fitsOn(weapon, item)).sort(
    (a, b) => Number('hands' in b) - Number('hands' in a),
  );

const namesOf = remembered(({ name, aliases }: Ware) => [name, ...aliases].map(nameKey).join(' '));
const wordsOf = remembered((item: Ware) => `${namesOf(item)} ${nameKey(wareText(item))} ${item.availability}`);

export const matches = (words: string, typed: string) =>
  typed.split(/\s+/).every((word) => words.includes(nameKey(word)));

/** Those found by name, and then those found by what they do. */
export function search(typed: string) {
  const wares = [...new Set(Object.values(AISLES).flat())];
  return [...new Set([namesOf, wordsOf].flatMap((textOf) => wares.filter((item) => matches(textOf(item), typed))))];
}
