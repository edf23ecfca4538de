import type { FighterFile, GangFile } from '../../../content/gang';
import { InputError } from '../../../content/inputError';
import { findNamed, isNamed, type Named } from '../../../content/names';
import { listed } from '../../../content/words';
import { learntFrom } from '../../../gang/levels';
import type { Market } from '../../../gang/profiles';
import { marketOf } from '../../../ruleset/books/market';
import { withoutArmour } from './holdings';

/** The fighter with only what the market has, and the names of the rest. */
export function stripped(market: Market, file: FighterFile) {
  const lost: string[] = [];
  const keeping = (lookUp: (name: string) => unknown) => (name: string) => {
    try {
      return Boolean(lookUp(name));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      lost.push(name);
      return false;
    }
  };
  const among = (items: readonly Named[]) => keeping((name) => findNamed(items, 'item', name));
  const isSold = among([...market.weapons, ...market.gear, ...market.ammo]);
  const weapons = file.weapons.flatMap((entry): FighterFile['weapons'] => {
    if (typeof entry === 'string') return isSold(entry) ? [entry] : [];
    if (isSold(entry.name)) return [{ ...entry, with: entry.with.filter(isSold) }];
    lost.push(...entry.with);
    return [];
  });
  const dressed = !file.armour || among(market.armour)(file.armour) ? file : withoutArmour(file);
  const kept = {
    ...dressed,
    weapons,
    gear: file.gear.filter(isSold),
    skills: file.skills.filter(keeping((name) => learntFrom(market, name))),
  };
  return { kept: lost.length ? kept : file, lost };
}

/** The gang under other books, and a line for each fighter who would lose something by it. */
export function withBooks(gang: GangFile, books: string[]) {
  const market = marketOf(books);
  const losses: string[] = [];
  const fighters = gang.fighters.flatMap((file) => {
    const { name, profile } = file;
    if (profile && !market.profiles.some((each) => isNamed(each, profile))) {
      losses.push(`${name} leaves the gang.`);
      return [];
    }
    const { kept, lost } = stripped(market, file);
    if (lost.length) losses.push(`${name} loses ${listed([...new Set(lost)])}.`);
    return kept;
  });
  return { change: { books: books.length ? books : undefined, fighters }, losses };
}
