// The campaigns' database. The title screen reads it, so this knows nothing of the rules.
import type { DBSchema } from 'idb';
import { databaseOn } from './database';

export interface Slot {
  id: string;
  /** Goes up with each save. */
  revision: number;
  savedAt: number;
  name: string;
  week: number;
  over: boolean;
  /** The week in which it was last exported, or in which that was put off. */
  remindedIn: number;
  /** It can be brought back until it is purged. */
  deletedAt?: number;
}

interface Shelves extends DBSchema {
  slots: { key: string; value: Slot };
  /** The campaign without its history. */
  states: { key: string; value: unknown };
  /** By slot, list and number. */
  pages: { key: [string, string, number]; value: unknown[] };
  /** By slot and week: the state as that week began, packed. */
  weeks: { key: [string, number]; value: string };
}

export const shelves = databaseOn<Shelves>('hive-ulysses-campaigns', (db) => {
  db.createObjectStore('slots', { keyPath: 'id' });
  for (const name of ['states', 'pages', 'weeks'] as const) db.createObjectStore(name);
});

/** Latest first. */
export const listSlots = async () => (await (await shelves()).getAll('slots')).sort((a, b) => b.savedAt - a.savedAt);

export const slotOf = async (id: string) => (await shelves()).get('slots', id);

export async function amendSlot(id: string, change: (slot: Slot) => Partial<Slot>) {
  const { store, done } = (await shelves()).transaction('slots', 'readwrite');
  const slot = await store.get(id);
  if (!slot) throw new Error('It is no longer in this browser.');
  await Promise.all([store.put({ ...slot, ...change(slot) }), done]);
}
