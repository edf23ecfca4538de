// Gangs on their way into and out of the library.
import type { GangFile } from '../../../content/gang';
import { InputError, withinAsync } from '../../../content/inputError';
import { randomToken } from '../../../match/randomToken';
import { openGang } from '../../../ruleset/books/openGang';
import { readDraft, type StoredGang, saveGang, storedGang, storedGangs, storedName } from '../../../storage/gangs';
import { fetchBooks } from '../../../storage/packs';
import { freeName } from './names';

/** Refuses whatever the builder could not show, such as an item that does not exist. */
export const openGangFile = async (data: unknown) => openGang(readDraft(data), fetchBooks);

export async function loadGang(id: string): Promise<StoredGang> {
  const stored = await storedGang(id);
  if (!stored)
    throw new InputError('There is no such gang in this browser. To pass a gang on, use Share for a link or a file.');
  return { ...stored, file: await withinAsync('The saved gang cannot be read', () => openGangFile(stored.file)) };
}

/** Adds a gang under a name that no other has. */
export async function keepGang(gang: GangFile) {
  const id = randomToken() + randomToken();
  const name = freeName(gang.name, (await storedGangs()).map(storedName));
  await saveGang({ id, revision: 1, savedAt: Date.now(), file: { ...gang, name } });
  return { id, name };
}
