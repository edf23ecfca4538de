// How the armoury is laid out, and searched.
import { isNatural } from '../../../content/arms';
import type { Weapon } from '../../../content/items';
import { nameKey } from '../../../content/names';
import { fittingsIn } from '../../../gang/equip';
import { fitsOn, isAmmo } from '../../../gang/fittings';
import type { Market } from '../../../gang/profiles';
import { forGangers } from '../../../gang/stable/creatures';
import { bookName } from '../../../ruleset/books/library';
import { MARKET } from '../../../ruleset/profiles';
import { BOOKS } from '../../../ruleset/ruleset';
import { remembered } from '../model/appraisal';
import { wareText } from '../model/effects';
import type { Ware } from '../model/holdings';

const [, SPOILS] = BOOKS;

export const FITTINGS = 'Ammo & fittings';

const RARITY = ['common', 'workshop', 'rare', 'npc'];

const shelved = <Item extends Ware>(items: readonly Item[]) =>
  items.toSorted((a, b) => RARITY.indexOf(a.availability) - RARITY.indexOf(b.availability) || a.cost - b.cost);

const namesOf = remembered(({ name, aliases }: Ware) => [name, ...aliases].map(nameKey).join(' '));
const wordsOf = remembered(
  (item: Ware) =>
    `${namesOf(item)} ${nameKey(wareText(item))} ${item.availability} ${nameKey(item.book === BOOKS[0].id ? '' : bookName(item.book))}`,
);

export const matches = (words: string, typed: string) =>
  typed.split(/\s+/).every((word) => words.includes(nameKey(word)));

/** What comes only from a campaign is left out. */
function stockOf(market: Market) {
  const sold = <Item extends { book: string }>(items: readonly Item[]) =>
    items.filter(({ book }) => book !== SPOILS.id);
  return forGangers({ ...market, weapons: sold(market.weapons), armour: sold(market.armour), gear: sold(market.gear) });
}

export const shopOf = remembered((market: Market) => {
  const stock = stockOf(market);
  const weapons = (...kinds: Weapon['kind'][]) => shelved(stock.weapons.filter(({ kind }) => kinds.includes(kind)));
  const weaponAisles: Record<string, Weapon[]> = {
    Melee: weapons('melee', 'thrown'),
    Pistols: weapons('pistol'),
    Basic: weapons('basic'),
    Special: weapons('special'),
    Heavy: weapons('heavy'),
    Explosives: weapons('explosive'),
  };
  const forWeapons = fittingsIn(stock).filter((item) => !isAmmo(item) || !item.standard);
  const aisles: Record<string, Ware[]> = {
    ...weaponAisles,
    [FITTINGS]: forWeapons,
    Armour: shelved(stock.armour),
    Gear: shelved(stock.gear.filter(({ kind }) => kind === 'gear')),
    Bionics: shelved(stock.gear.filter(({ kind }) => kind === 'bionic')),
  };
  const wares = [...new Set(Object.values(aisles).flat())];
  return {
    stock,
    weaponAisles,
    aisles,
    /** A launcher's supplies come first, since it is useless without one. */
    fittingsFor: (weapon: Weapon) =>
      forWeapons
        .filter((item) => !isNatural(weapon) && fitsOn(weapon, item))
        .sort((a, b) => Number('hands' in b) - Number('hands' in a)),
    /** Those found by name, and then those found by what they do. */
    search: (typed: string) => [
      ...new Set([namesOf, wordsOf].flatMap((textOf) => wares.filter((item) => matches(textOf(item), typed)))),
    ],
  };
});

/** With no optional book. */
export const { weaponAisles: WEAPON_AISLES, fittingsFor } = shopOf(MARKET);
