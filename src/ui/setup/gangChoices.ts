// The gangs that a side can be, and the roster that each brings.
import { type Gang, type GangFile, gangFileSchema } from '../../content/gang';
import { InputError } from '../../content/inputError';
import { parse } from '../../content/parse';
import { gangCost } from '../../gang/cost';
import { faultsOf, faultText, isBarred } from '../../gang/legality';
import { readGang } from '../../gang/readGang';
import { bookOf } from '../../ruleset/books/library';
import { marketOf } from '../../ruleset/books/market';
import { openGang } from '../../ruleset/books/openGang';
import { builtInGangFiles } from '../../ruleset/catalogue';
import { canMuster, musterGangs } from '../../ruleset/musterGang';
import { savedGangs } from '../../storage/gangs';
import { fetchBooks } from '../../storage/packs';

export interface GangChoice {
  source: 'builtIn' | 'book' | 'saved' | 'file';
  id: string;
  file: GangFile;
}

export interface Muster {
  budget: number;
  seed: string;
}

export interface Roster {
  gang: Gang;
  cost: ReturnType<typeof gangCost>;
  faults: string[];
  barred: boolean;
}

export const isSame = (a: GangChoice, b: GangChoice) => a.source === b.source && a.id === b.id;
export const isMusterable = ({ source, id }: GangChoice) => source === 'builtIn' && canMuster(id);

export const builtInChoices = () =>
  builtInGangFiles().map(({ id, value }): GangChoice => ({ source: 'builtIn', id, file: value }));

export const bookChoices = (books: readonly string[]) =>
  books.flatMap((book) =>
    bookOf(book)
      .gangs()
      .map(({ id, value }): GangChoice => ({ source: 'book', id: `${book}/${id}`, file: value })),
  );

const rosters = new WeakMap<GangFile, Roster>();

/** Throws an InputError if the gang cannot be equipped. */
export function rosterOf(file: GangFile): Roster {
  const known = rosters.get(file);
  if (known) return known;
  const market = marketOf(file.books);
  const gang = readGang(market, file);
  const faults = faultsOf(market, file);
  const roster = {
    gang,
    cost: gangCost(market, file),
    faults: faults.map((fault) => faultText(file, fault)),
    barred: isBarred(file, faults),
  };
  rosters.set(file, roster);
  return roster;
}

export async function readGangFile(data: unknown) {
  const file = await openGang(parse(gangFileSchema, data), fetchBooks);
  rosterOf(file);
  return file;
}

/** Those that cannot be equipped are left to the library, which says why. */
export async function savedChoices() {
  const choices = (await savedGangs()).map(async ({ id, file }): Promise<GangChoice[]> => {
    try {
      return [{ source: 'saved', id, file: await readGangFile(file) }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return (await Promise.all(choices)).flat();
}

const mustered = new WeakMap<Muster, Map<string, GangFile[]>>();

/** The file that each side brings. */
export function filesFor(choices: readonly GangChoice[], muster: Muster | null) {
  if (!muster) return choices.map(({ file }) => file);
  const ids = choices.filter(isMusterable).map(({ id }) => id);
  const known = mustered.get(muster) ?? new Map<string, GangFile[]>();
  const files = known.get(ids.join()) ?? musterGangs(ids, muster.budget, muster.seed);
  mustered.set(muster, known.set(ids.join(), files));
  let next = 0;
  return choices.map((choice) => (isMusterable(choice) ? files[next++] : choice.file));
}
