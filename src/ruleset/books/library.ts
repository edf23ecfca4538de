// The optional rulebooks. Each is fetched when it is first switched on, and its traits then join the ruleset's for good:
// their ids are its own, so they change nothing in a battle that does not name them.

import type { Setup } from '../../battle/setup';
import { InputError, within } from '../../content/inputError';
import { findNamed } from '../../content/names';
import type { OwnPack } from '../../content/pack';
import { BOOKS, RULESET } from '../ruleset';
import { BATTLE_BOOKS } from './battleBooks';
import { type OpenBook, openBook } from './openBook';

export { BATTLE_BOOKS };

const opened = new Map<string, OpenBook>();
let packs: readonly OwnPack[] = [];

/** Campaigns' copies of packs, by their contents. */
export const lent = new Map<string, OpenBook>();

export const ownPacks = () => packs;

/** One that has been replaced or removed is closed. */
export function setOwnPacks(latest: readonly OwnPack[]) {
  for (const pack of packs) if (!latest.includes(pack)) opened.delete(pack.id);
  packs = latest;
}

export const isBattleBook = (id: string) => BATTLE_BOOKS.some((book) => book.id === id);

const needsOf = (id: string) => packs.find((pack) => pack.id === id)?.needs ?? [];

/** The same ids, and then those of the books that the packs among them need. */
export const withNeeds = (ids: readonly string[]) => [...new Set([...ids, ...ids.flatMap(needsOf)])];

/** Fetches those of the ids that are battle books or packs. A record from elsewhere may name others, and can still be watched. */
export async function loadBooks(ids: readonly string[] = []) {
  const wanted = BATTLE_BOOKS.filter(({ id }) => withNeeds(ids).includes(id));
  const books = await Promise.all(wanted.map(({ load }) => load()));
  for (const [place, entry] of wanted.entries()) {
    if (opened.has(entry.id)) continue;
    opened.set(entry.id, openBook(entry, books[place].BOOK));
    Object.assign(RULESET.traits, books[place].BOOK.traits);
  }
  for (const pack of packs.filter(({ id }) => ids.includes(id) && !opened.has(id))) {
    const { openPack } = await import('../packs/openPack');
    if (!opened.has(pack.id))
      opened.set(
        pack.id,
        within(pack.name, () => openPack(pack)),
      );
  }
}

/** For a battle's record, as it is opened. */
export async function withBooksLoaded<Opened extends { setup: Setup }>(record: Opened) {
  await loadBooks(record.setup.terms.books);
  return record;
}

/** The ids of some books and packs, however they are typed. Books that change no battle are allowed, and left out. */
export function bookIds(names: readonly string[]) {
  const ids = names.map((name) => findNamed([...BOOKS, ...BATTLE_BOOKS, ...packs], 'book', name).id);
  return [...new Set(ids)].filter((id) => !BOOKS.some((book) => book.id === id));
}

/** The ids in a list such as "malice, Necro 99". */
export const booksNamed = (list: string) => bookIds(list.split(',').filter((name) => name.trim()));

export const bookName = (id: string) =>
  [...BOOKS, ...BATTLE_BOOKS, ...packs, ...lent.values()].find((book) => book.id === id)?.name ?? id;

export const loadedBooks = () => [...opened.keys()];

export function bookOf(name: string) {
  const entry = findNamed([...BATTLE_BOOKS, ...packs], 'book', name);
  const book = opened.get(entry.id);
  if (!book) throw new InputError(`it needs the book ${entry.name}, which is not switched on`);
  return book;
}
