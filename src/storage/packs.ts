// A GM's own packs. They have a database to themselves, so that no other needs an upgrade.
import type { DBSchema } from 'idb';
import type { OwnPack } from '../content/pack';
import { isBattleBook, loadBooks, ownPacks, setOwnPacks } from '../ruleset/books/library';
import { openBooks } from '../ruleset/books/openGang';
import { databaseOn } from './database';
import { Holding } from './Holding';

interface Shelves extends DBSchema {
  packs: { key: string; value: OwnPack };
}

const database = databaseOn<Shelves>('hive-ulysses-packs', (db) => db.createObjectStore('packs', { keyPath: 'id' }));

const holding: Holding<OwnPack> = new Holding('pack', {
  nameOf: ({ name }) => name,
  filesOf: ({ name, file }) => ({ whole: { title: name, data: file } }),
  save: store,
});

async function store(pack: OwnPack) {
  try {
    await (await database()).put('packs', pack);
    holding.release(pack.id);
  } catch (error) {
    holding.refuse(pack.id, pack, error);
  }
}

const watchers = new Set<() => void>();

/** Hears of each pack that comes or goes in this tab. Gives the way to stop listening. */
export function watchPacks(onChange: () => void) {
  watchers.add(onChange);
  return () => void watchers.delete(onChange);
}

function shelve(packs: readonly OwnPack[]) {
  setOwnPacks(packs.toSorted((a, b) => a.name.localeCompare(b.name)));
  for (const onChange of watchers) onChange();
}

let restoring: Promise<void> | undefined;

/** Where the database cannot be opened, nothing is in it. */
export function restorePacks() {
  restoring ??= database()
    .then((db) => db.getAll('packs'))
    .catch(() => [])
    .then((stored) => shelve([...stored.filter(({ id }) => !holding.get(id)), ...holding.values]));
  return restoring;
}

const allBut = (id: string) => ownPacks().filter((pack) => pack.id !== id);

/** It takes the place of any pack of that name. Tells whether the browser stored it; if not, it lasts as long as the tab. */
export async function keepPack(pack: OwnPack) {
  await restorePacks();
  shelve([...allBut(pack.id), pack]);
  await store(pack);
  return !holding.isRefused(pack.id);
}

export async function removePack(id: string) {
  await (await database().catch(() => undefined))?.delete('packs', id);
  holding.release(id);
  shelve(allBut(id));
}

/** Loads the books and packs that a file names, and gives their ids. */
export async function fetchBooks(names: readonly string[] = []) {
  if (!names.every(isBattleBook)) await restorePacks();
  return openBooks(names);
}

/** Loads the packs that need no book but these, and gives their ids. */
export async function packsWithin(books: readonly string[]) {
  await restorePacks();
  const ids = ownPacks().flatMap(({ id, needs }) => (needs.every((book) => books.includes(book)) ? id : []));
  const outcomes = await Promise.allSettled(ids.map((id) => loadBooks([id])));
  return ids.filter((_, place) => outcomes[place].status === 'fulfilled');
}
