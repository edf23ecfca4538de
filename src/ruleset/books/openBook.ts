import type { Book } from '../../books/book';
import { gangFileSchema } from '../../content/gang';
import { within } from '../../content/inputError';
import { parse } from '../../content/parse';
import { listOnFirstUse } from '../listOnFirstUse';
import { listProfileGroups } from '../profiles';
import { readPack } from '../readPack';

const NO_ITEMS = { weapons: [], armour: [], ammo: [], gear: [], skills: [] };

/** Reads a book's files, each by the folder that it is in. */
export function openBook({ id, name }: { id: string; name: string }, { traits, files }: Book) {
  const folder = (kind: string) => Object.entries(files).filter(([path]) => path.split('/').at(-2) === kind);
  return {
    id,
    name,
    traits,
    packs: folder('items').map(([path, data]) =>
      within(path, () => readPack({ id, name, ...NO_ITEMS, ...Object(data) })),
    ),
    profileGroups: listProfileGroups(Object.fromEntries(folder('profiles'))),
    gangs: listOnFirstUse(
      Object.fromEntries(folder('gangs')),
      (data) => parse(gangFileSchema, data),
      (file) => file.name,
    ),
  };
}

export type OpenBook = ReturnType<typeof openBook>;
