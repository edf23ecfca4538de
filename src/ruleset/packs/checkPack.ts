// A pack on its way in. Names are looked up across every book at once, so none may be used twice.
import { InputError, within } from '../../content/inputError';
import { findNamed, isNamed, type Named, nameKey } from '../../content/names';
import { type OwnPack, PACK_LISTS, type PackFile, type PackList, packFileSchema } from '../../content/pack';
import { parse } from '../../content/parse';
import { BATTLE_BOOKS, bookOf, isBattleBook, loadBooks, loadedBooks, ownPacks } from '../books/library';
import type { OpenBook } from '../books/openBook';
import { builtInGangFiles } from '../catalogue';
import { MARKET, profilesIn } from '../profiles';
import { BOOKS } from '../ruleset';
import { idFrom, placeOf } from './entries';
import { openPack } from './openPack';

type Contents = Record<PackList, readonly Named[]>;

export const contentsOf = ({ packs, profileGroups, gangs }: OpenBook): Contents => ({
  weapons: packs.flatMap(({ weapons }) => weapons),
  armour: packs.flatMap(({ armour }) => armour),
  ammo: packs.flatMap(({ ammo }) => ammo),
  gear: packs.flatMap(({ gear }) => gear),
  skills: packs.flatMap(({ skills }) => skills),
  profiles: profilesIn(profileGroups()),
  gangs: gangs(),
});

/** A sheet's `gear` may list any of these three. */
const shelfOf = (list: PackList) => (list === 'ammo' || list === 'gear' ? 'weapons' : list);

const keyed = (list: PackList, { id, name, aliases = [] }: Named) =>
  Object.entries({ name: [name], id: [id], aliases }).flatMap(([field, names]) =>
    names.map((each) => ({ field, name: each, key: `${shelfOf(list)} ${nameKey(each)}` })),
  );

/** A line for each of a book's names that the core, one of the others or an earlier entry of its own has. */
export function clashesOf(book: OpenBook, others: readonly OpenBook[]) {
  const taken = new Map<string, string>();
  const rivals = [
    { name: BOOKS[0].name, contents: { ...MARKET, gangs: builtInGangFiles() } },
    ...others.map((other) => ({ name: other.name, contents: contentsOf(other) })),
  ];
  for (const { name, contents } of rivals)
    for (const list of PACK_LISTS)
      for (const entry of contents[list])
        for (const { key } of keyed(list, entry)) taken.set(key, `${entry.name} in ${name}`);
  const own = contentsOf(book);
  return PACK_LISTS.flatMap((list) =>
    own[list].flatMap((entry, index) => {
      const place = placeOf(list, index, entry);
      const clash = keyed(list, entry).find(({ key }) => taken.has(key));
      const line =
        clash && `${place}: ${clash.field}: "${clash.name}" is taken by ${taken.get(clash.key)}; choose another`;
      for (const { key } of keyed(list, entry)) taken.set(key, place);
      return line ?? [];
    }),
  );
}

export function ownPackOf(file: PackFile): OwnPack {
  const { name, blurb, books } = file;
  const named = within('books', () => books.map((each) => findNamed([...BOOKS, ...BATTLE_BOOKS], 'book', each).id));
  return { id: idFrom(name), name, blurb, needs: [...new Set(named)].filter(isBattleBook), file };
}

/** Gives a pack that is sound, and may join or replace those already here. */
export async function checkPack(data: unknown): Promise<OwnPack> {
  const pack = ownPackOf(parse(packFileSchema, data));
  const { id, name, file } = pack;
  const others = ownPacks().filter((other) => other.id !== id);
  const namesake = [...BOOKS, ...BATTLE_BOOKS, ...others].find((book) => isNamed(book, name));
  if (namesake) throw new InputError(`name: "${name}" is taken by the book ${namesake.name}; choose another`);
  if (PACK_LISTS.every((list) => !file[list].length))
    throw new InputError(
      `it has none of ${PACK_LISTS.join(', ')}; a pack needs an entry in at least one of those lists`,
    );
  await loadBooks(BATTLE_BOOKS.map((book) => book.id));
  // One that no longer opens has no names to clash with.
  await Promise.allSettled(others.map((other) => loadBooks([other.id])));
  const [clash] = clashesOf(
    openNaming(pack),
    loadedBooks()
      .filter((other) => other !== id)
      .map(bookOf),
  );
  if (clash) throw new InputError(clash);
  return pack;
}

/** Where one more book would mend a fault, the complaint says so. */
function openNaming(pack: OwnPack) {
  const faultUnder = (book: string) => {
    try {
      openPack({ ...pack, needs: [...new Set([...pack.needs, book])] });
    } catch (error) {
      return (error as Error).message.split('; try')[0];
    }
  };
  try {
    return openPack(pack);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [fault] = error.message.split('; try');
    const cure = BATTLE_BOOKS.find(({ id }) => faultUnder(id) !== fault);
    throw cure ? new InputError(`${fault}, except in ${cure.name}; add "${cure.id}" to the pack’s "books"`) : error;
  }
}
