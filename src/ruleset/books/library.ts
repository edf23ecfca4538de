// The optional rulebooks. Each is fetched when it is first switched on, and its traits then join the ruleset's for good:
// their ids are its own, so they change nothing in a battle that does not name them.
import type { Book } from '../../books/book';
import { InputError } from '../../content/inputError';
import { findNamed } from '../../content/names';
import { BOOKS, RULESET } from '../ruleset';
import { type OpenBook, openBook } from './openBook';

export interface BookEntry {
  id: string;
  name: string;
  blurb: string;
  load(): Promise<{ BOOK: Book }>;
}

export const BATTLE_BOOKS: readonly BookEntry[] = [
  {
    id: 'necro-99',
    name: 'Necro ’99',
    blurb: 'Near misses pin, automatics spray, blasts scatter, fire spreads and guns backfire.',
    load: () => import('../../books/necro-99/book'),
  },
  {
    id: 'dark-millennium',
    name: 'Dark Millennium',
    blurb: 'Wound pools, counted ammunition, skill levels, gas, psykers and a bestiary.',
    load: () => import('../../books/dark-millennium/book'),
  },
  {
    id: 'malice',
    name: 'Malice',
    blurb: 'War cries, polearms, grappling, mines, force fields, drugs and poisons.',
    load: () => import('../../books/malice/book'),
  },
];

/** A GM's own pack: a book with no traits of its own, which may build on those of the books that it needs. */
export type OwnPack = OpenBook & { blurb: string; needs: readonly string[] };

const opened = new Map<string, OpenBook>();
let packs: readonly OwnPack[] = [];

export const ownPacks = () => packs;

export function setOwnPacks(latest: readonly OwnPack[]) {
  packs = latest;
}

export const isBattleBook = (id: string) => BATTLE_BOOKS.some((book) => book.id === id);

const needsOf = (id: string) => packs.find((pack) => pack.id === id)?.needs ?? [];

/** The same ids, and then those of the books that the packs among them need. */
export const withNeeds = (ids: readonly string[]) => [...new Set([...ids, ...ids.flatMap(needsOf)])];

/** Fetches those of the ids that are battle books. A record from elsewhere may name others, and can still be watched. */
export async function loadBooks(ids: readonly string[] = []) {
  const wanted = BATTLE_BOOKS.filter(({ id }) => withNeeds(ids).includes(id));
  const books = await Promise.all(wanted.map(({ load }) => load()));
  for (const [place, entry] of wanted.entries()) {
    if (opened.has(entry.id)) continue;
    opened.set(entry.id, openBook(entry, books[place].BOOK));
    Object.assign(RULESET.traits, books[place].BOOK.traits);
  }
}

/** The ids of some books and packs, however they are typed. Books that change no battle are allowed, and left out. */
export function bookIds(names: readonly string[]) {
  const ids = names.map((name) => findNamed([...BOOKS, ...BATTLE_BOOKS, ...packs], 'book', name).id);
  return [...new Set(ids)].filter((id) => !BOOKS.some((book) => book.id === id));
}

/** The ids in a list such as "malice, Necro 99". */
export const booksNamed = (list: string) => bookIds(list.split(',').filter((name) => name.trim()));

export const bookName = (id: string) =>
  [...BOOKS, ...BATTLE_BOOKS, ...packs].find((book) => book.id === id)?.name ?? id;

/** The ids of the books that have been loaded, and of the packs that need no others. */
export const loadedBooks = () => [
  ...opened.keys(),
  ...packs.filter(({ needs }) => needs.every((id) => opened.has(id))).map(({ id }) => id),
];

export function bookOf(name: string): OpenBook {
  const entry = findNamed([...BATTLE_BOOKS, ...packs], 'book', name);
  const book = 'load' in entry ? opened.get(entry.id) : entry;
  if (!book) throw new InputError(`it needs the book ${entry.name}, which is not switched on`);
  return book;
}
