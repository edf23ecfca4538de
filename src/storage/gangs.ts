// The player's own gangs. They have a database to themselves, so that saved battles need no upgrade.
import type { DBSchema, IDBPDatabase } from 'idb';
import { type GangFile, gangFileSchema, MAX_FIGHTERS } from '../content/gang';
import { InputError } from '../content/inputError';
import { parse } from '../content/parse';
import { z } from '../content/zod';
import { databaseOn } from './database';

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

function announce(id: string) {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(id);
  channel.close();
}

/** Hears of every save and deletion, in any tab. Gives the way to stop listening. */
export function watchGangs(onChange: (id: string) => void) {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }) => onChange(data);
  return () => channel.close();
}

/** What the browser refused to store. It lasts until the tab is closed, so it can still be shared or fought with. */
const unsaved = new Map<string, StoredGang<unknown>>();

export const hasUnsavedGangs = () => unsaved.size > 0;

export const canKeepGangs = () =>
  database().then(
    () => !hasUnsavedGangs(),
    () => false,
  );

/** It is `overtaken`, with nothing written, if another tab has saved this revision or a later one. */
export async function saveGang(gang: StoredGang<unknown>): Promise<'saved' | 'overtaken' | 'refused'> {
  try {
    const { store, done } = (await database()).transaction('gangs', 'readwrite');
    const write = async () => {
      const stored = await store.get(gang.id);
      if (stored && stored.revision >= gang.revision) return false;
      await store.put(gang);
      return true;
    };
    const [written] = await Promise.all([write(), done]);
    unsaved.delete(gang.id);
    if (!written) return 'overtaken';
  } catch {
    unsaved.set(gang.id, gang);
    return 'refused';
  }
  announce(gang.id);
  return 'saved';
}

/** Where the database cannot be opened, nothing is in it. */
const opened = () => database().catch(() => undefined);

export async function deleteGang(id: string) {
  await (await opened())?.delete('gangs', id);
  unsaved.delete(id);
  announce(id);
}

/** Everything stored, unchecked, latest first. */
export async function storedGangs() {
  const stored = (await (await opened())?.getAll('gangs')) ?? [];
  return [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))].sort((a, b) => b.savedAt - a.savedAt);
}

export const storedGang = async (id: string) => unsaved.get(id) ?? (await opened())?.get('gangs', id);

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
