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

const opened = new Map<string, OpenBook>();

/** Fetches those of the ids that are battle books. A record from elsewhere may name others, and can still be watched. */
export async function loadBooks(ids: readonly string[] = []) {
  const wanted = BATTLE_BOOKS.filter(({ id }) => ids.includes(id));
  const books = await Promise.all(wanted.map(({ load }) => load()));
  for (const [place, entry] of wanted.entries()) {
    if (opened.has(entry.id)) continue;
    opened.set(entry.id, openBook(entry, books[place].BOOK));
    Object.assign(RULESET.traits, books[place].BOOK.traits);
  }
}

/** The ids in a list such as "malice, Necro 99". Those that change no battle are allowed, and left out. */
export function booksNamed(list: string) {
  const named = list.split(',').filter((name) => name.trim());
  const ids = named.map((name) => findNamed([...BOOKS, ...BATTLE_BOOKS], 'book', name).id);
  return [...new Set(ids)].filter((id) => BATTLE_BOOKS.some((book) => book.id === id));
}

export function bookOf(name: string) {
  const entry = findNamed(BATTLE_BOOKS, 'book', name);
  const book = opened.get(entry.id);
  if (!book) throw new InputError(`it needs the book ${entry.name}, which is not switched on`);
  return book;
}
