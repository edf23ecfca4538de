// The books of a campaign that is being founded or joined.
import { createContext } from 'preact';
import type { FighterFile } from '../../../content/gang';
import { InputError } from '../../../content/inputError';
import { profileOf } from '../../../gang/profiles';
import { fighterFrom } from '../../../gang/readGang';
import { loadedBooks, ownPacks, withNeeds } from '../../../ruleset/books/library';
import { marketOf, wholeMarket } from '../../../ruleset/books/market';
import { CORE_RULES } from '../../../ruleset/campaignRules';

/** Those whose wares a new fighter may buy. */
export const ShareBooks = createContext<readonly string[]>([]);

/** A draft names its packs among its books. A campaign keeps copies of them. */
export function booksAndPacks(ids: readonly string[]) {
  const own = ownPacks().filter(({ id }) => ids.includes(id));
  const books = withNeeds(ids).filter((id) => !own.some((pack) => pack.id === id));
  return { books, packs: own.map(({ file }) => file) };
}

/** For reading and pricing any sheet. A book that a sheet needs is switched on with it. */
export const rulesForSheets = () => ({ ...CORE_RULES, market: wholeMarket() });

function isReadable(sheet: FighterFile, books: readonly string[]) {
  try {
    profileOf(marketOf(books), sheet);
    fighterFrom(marketOf(books), sheet);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** By book: why these fighters cannot do without it. */
export function booksNeededBy(sheets: readonly FighterFile[]): Record<string, string> {
  const loaded = loadedBooks();
  return Object.fromEntries(
    loaded.flatMap((id) => {
      const others = loaded.filter((other) => !withNeeds([other]).includes(id));
      const needy = sheets.find((sheet) => isReadable(sheet, loaded) && !isReadable(sheet, others));
      return needy ? [[id, `Needed by ${needy.name}`]] : [];
    }),
  );
}
