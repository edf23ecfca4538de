// Gangs on their way into and out of the library.
import type { FighterFile, GangFile } from '../../../content/gang';
import { InputError, within } from '../../../content/inputError';
import { findNamed } from '../../../content/names';
import { readGang } from '../../../gang/readGang';
import { MARKET } from '../../../ruleset/profiles';
import { readDraft, type StoredGang, saveGang, storedGang, storedGangs } from '../../../storage/gangs';
import { freshSeed } from '../../launch';
import { freeName } from './names';

/** A profile may be typed by its name. */
function withProfileId(fighter: FighterFile, place: number): FighterFile {
  const { name, profile } = fighter;
  if (!profile) return fighter;
  const { id } = within(`fighters[${place}] (${name})`, () => findNamed(MARKET.profiles, 'profile', profile));
  return { ...fighter, profile: id };
}

/** Refuses whatever the builder could not show, such as an item that does not exist. */
export function readGangFile(data: unknown): GangFile {
  const file = readDraft(data);
  if (file.fighters.length) readGang(MARKET, file);
  return { ...file, fighters: file.fighters.map(withProfileId) };
}

export async function loadGang(id: string): Promise<StoredGang> {
  const stored = await storedGang(id);
  if (!stored)
    throw new InputError('There is no such gang in this browser. To pass a gang on, use Share for a link or a file.');
  return { ...stored, file: within('The saved gang cannot be read', () => readGangFile(stored.file)) };
}

export const storedName = ({ file }: StoredGang<unknown>) =>
  file instanceof Object && 'name' in file && typeof file.name === 'string' ? file.name : 'Unreadable gang';

/** Adds a gang under a name that no other has. */
export async function keepGang(gang: GangFile) {
  const id = freshSeed() + freshSeed();
  const name = freeName(gang.name, (await storedGangs()).map(storedName));
  await saveGang({ id, revision: 1, savedAt: Date.now(), file: { ...gang, name } });
  return { id, name };
}
