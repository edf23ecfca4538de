// The player's own maps, one localStorage entry each. That is written at once, so even an instant reload loses nothing.
import type { LevelFile } from '../content/level';

const PREFIX = 'hive-ulysses-map:';

/** What the browser refused to store. It lasts until the tab is closed, so it can still be exported or fought on. */
const unsaved = new Map<string, string>();

export const hasUnsavedMaps = () => unsaved.size > 0;

addEventListener('beforeunload', (event) => hasUnsavedMaps() && event.preventDefault());

/** Where storage is denied, even naming it throws. */
function attempt<Value>(use: (storage: Storage) => Value) {
  try {
    return { value: use(localStorage) };
  } catch {
    return undefined;
  }
}

/** The time of the save, a space, and the level file. Two saves are the same one if this is the same. */
export const mapEntry = (id: string) =>
  unsaved.get(id) ?? attempt((storage) => storage.getItem(PREFIX + id))?.value ?? undefined;

export const textIn = (entry: string) => entry.slice(entry.indexOf(' ') + 1);

export function putMapEntry(id: string, entry: string) {
  if (attempt((storage) => storage.setItem(PREFIX + id, entry))) unsaved.delete(id);
  else unsaved.set(id, entry);
  return entry;
}

export const saveMap = (id: string, file: LevelFile) => putMapEntry(id, `${Date.now()} ${JSON.stringify(file)}`);

export function deleteMap(id: string) {
  attempt((storage) => storage.removeItem(PREFIX + id));
  unsaved.delete(id);
}

export interface StoredMap {
  id: string;
  entry: string;
}

/** Unchecked, latest first. */
export function storedMaps(): StoredMap[] {
  const keys = attempt(Object.keys)?.value.filter((key) => key.startsWith(PREFIX)) ?? [];
  const savedAt = ({ entry }: StoredMap) => Number.parseInt(entry, 10) || 0;
  return [...new Set([...unsaved.keys(), ...keys.map((key) => key.slice(PREFIX.length))])]
    .map((id) => ({ id, entry: mapEntry(id) ?? '' }))
    .sort((a, b) => savedAt(b) - savedAt(a));
}

/** Hears of saves and deletions in other tabs. Gives the way to stop listening. */
export function watchMaps(onChange: () => void) {
  const listener = ({ key }: StorageEvent) => (key === null || key.startsWith(PREFIX)) && onChange();
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
