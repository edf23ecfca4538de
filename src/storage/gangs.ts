// The player's own gangs. They have a database to themselves, so that saved battles need no upgrade.
import type { DBSchema, IDBPDatabase } from 'idb';
import { type GangFile, gangFileSchema, MAX_FIGHTERS } from '../content/gang';
import { InputError } from '../content/inputError';
import { parse } from '../content/parse';
import { z } from '../content/zod';
import { databaseOn } from './database';
import { Holding, tellOfCopy } from './Holding';
import { announce, listenTo } from './tabs';

export interface StoredGang<File = GangFile> {
  id: string;
  /** Goes up with each save. */
  revision: number;
  savedAt: number;
  file: File;
}

interface Shelves extends DBSchema {
  gangs: { key: string; value: StoredGang<unknown> };
}

const NAME = 'hive-ulysses-gangs';

/** A gang that is still being built may have nobody in it. */
const draftSchema = gangFileSchema.extend({
  fighters: z.array(gangFileSchema.shape.fighters.element).max(MAX_FIGHTERS),
});

export const readDraft = (data: unknown): GangFile => parse(draftSchema, data);

/** An edit that a closing page had no time to save, and when the versions that it may replace were saved. */
interface Parting {
  gang: StoredGang<unknown>;
  follows: number[];
}

const PARTING = `${NAME}-parting-`;

/** A write to the database can be cut off as the page closes, and one to local storage cannot. */
export const leaveParting = (parting: Parting) =>
  localStorage.setItem(PARTING + parting.gang.id, JSON.stringify(parting));

/** If another tab has saved the gang meanwhile, both are kept. */
async function takeUpParting(db: IDBPDatabase<Shelves>) {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PARTING))) {
    const { gang, follows }: Parting = JSON.parse(localStorage[key]);
    const stored = await db.get('gangs', gang.id);
    const isOurs = !stored || [...follows, gang.savedAt].includes(stored.savedAt);
    await db.put('gangs', isOurs ? gang : { ...gang, id: `${gang.id}-${gang.savedAt}` });
    localStorage.removeItem(key);
  }
}

const database = databaseOn<Shelves>(
  NAME,
  (db) => db.createObjectStore('gangs', { keyPath: 'id' }),
  // Local storage can be denied by itself, and then it holds nothing.
  (db) => takeUpParting(db).catch(() => {}),
);

/** Hears of every save and deletion, in any tab. Gives the way to stop listening. */
export const watchGangs = (onChange: (id: string) => void) => listenTo(NAME, onChange);

export const storedName = ({ file }: StoredGang<unknown>) =>
  file instanceof Object && 'name' in file && typeof file.name === 'string' ? file.name : 'Unreadable gang';

/** `follows` is the stored revision that its edits began from. */
const holding: Holding<{ gang: StoredGang<unknown>; follows: number }> = new Holding('gang', {
  nameOf: ({ gang }) => storedName(gang),
  filesOf: ({ gang }) => ({ whole: { title: storedName(gang), data: gang.file } }),
  async save({ gang }) {
    if ((await saveGang(gang)) !== 'overtaken') return;
    await saveGang({ ...gang, id: `${gang.id}-${gang.savedAt}` });
    announce(NAME, gang.id);
    tellOfCopy('gang', storedName(gang));
  },
});

export const canReadGangs = async () => Boolean(await opened());

/** It is `overtaken`, with nothing written, if another tab has saved it since. What the browser refuses is held. */
export async function saveGang(gang: StoredGang<unknown>): Promise<'kept' | 'overtaken'> {
  const followed = () => holding.get(gang.id)?.follows ?? gang.revision - 1;
  try {
    const { store, done } = (await database()).transaction('gangs', 'readwrite');
    const write = async () => {
      const stored = await store.get(gang.id);
      if (stored && stored.revision > followed()) return false;
      await store.put(gang);
      return true;
    };
    const [written] = await Promise.all([write(), done]);
    holding.release(gang.id);
    if (!written) return 'overtaken';
    announce(NAME, gang.id);
  } catch (error) {
    holding.refuse(gang.id, { gang, follows: followed() }, error);
  }
  return 'kept';
}

/** Where the database cannot be opened, nothing is in it. */
const opened = () => database().catch(() => undefined);

export async function deleteGang(id: string) {
  await (await opened())?.delete('gangs', id);
  holding.release(id);
  announce(NAME, id);
}

/** Everything stored, unchecked, latest first. */
export async function storedGangs() {
  const stored = (await (await opened())?.getAll('gangs')) ?? [];
  const held = holding.values.map(({ gang }) => gang);
  return [...held, ...stored.filter(({ id }) => !holding.get(id))].sort((a, b) => b.savedAt - a.savedAt);
}

export const storedGang = async (id: string) => holding.get(id)?.gang ?? (await opened())?.get('gangs', id);

/** The gangs that can take the field, latest first. The library shows the rest, and what is wrong with them. */
export async function savedGangs(): Promise<{ id: string; file: GangFile }[]> {
  return (await storedGangs()).flatMap(({ id, file }) => {
    try {
      return [{ id, file: parse(gangFileSchema, file) }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
