// The player's own gangs. They have a database to themselves, so that saved battles need no upgrade.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type GangFile, gangFileSchema, MAX_FIGHTERS } from '../content/gang';
import { InputError } from '../content/inputError';
import { parse } from '../content/parse';
import { z } from '../content/zod';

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

let opening: Promise<IDBPDatabase<Shelves>> | undefined;

async function database() {
  opening ??= openDB<Shelves>(NAME, 1, { upgrade: (db) => db.createObjectStore('gangs', { keyPath: 'id' }) });
  return opening;
}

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

/** False, with nothing written, if another tab has saved this revision or a later one. */
export async function saveGang(gang: StoredGang<unknown>) {
  const { store, done } = (await database()).transaction('gangs', 'readwrite');
  const stored = await store.get(gang.id);
  if (stored && stored.revision >= gang.revision) return false;
  await Promise.all([store.put(gang), done]);
  announce(gang.id);
  return true;
}

export async function deleteGang(id: string) {
  await (await database()).delete('gangs', id);
  announce(id);
}

/** Everything stored, unchecked, latest first. */
export const storedGangs = async () => (await (await database()).getAll('gangs')).sort((a, b) => b.savedAt - a.savedAt);

export const storedGang = async (id: string) => (await database()).get('gangs', id);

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
