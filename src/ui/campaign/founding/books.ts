// The books of a campaign that is being founded or joined.
import { createContext } from 'preact';
import type { FighterFile } from '../../../content/gang';
import { InputError } from '../../../content/inputError';
import { profileOf } from '../../../gang/profiles';
import { fighterFrom } from '../../../gang/readGang';
import { battleBooksIn } from '../../../ruleset/books/inForce';
import { loadedBooks } from '../../../ruleset/books/library';
import { marketOf } from '../../../ruleset/books/market';
import { CORE_RULES } from '../../../ruleset/campaignRules';

/** Those whose wares a new fighter may buy. */
export const ShareBooks = createContext<readonly string[]>([]);

/** For reading and pricing any sheet. A book that a sheet needs is switched on with it. */
export const rulesForSheets = () => ({ ...CORE_RULES, market: marketOf(battleBooksIn(loadedBooks())) });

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
  const loaded = battleBooksIn(loadedBooks());
  return Object.fromEntries(
    loaded.flatMap((id) => {
      const others = loaded.filter((other) => other !== id);
      const needy = sheets.find((sheet) => !isReadable(sheet, others));
      return needy ? [[id, `Needed by ${needy.name}`]] : [];
    }),
  );
}
