// The player's own maps, one localStorage entry each. That is written at once, so even an instant reload loses nothing.
import type { LevelFile } from '../content/level';
import { Holding, tellOfCopy } from './Holding';

const PREFIX = 'hive-ulysses-map:';

/** `follows` is the stored entry that its edits began from. */
const holding: Holding<{ entry: string; follows: string | undefined }> = new Holding('map', {
  nameOf: ({ entry }) => fileIn(entry).name,
  filesOf: ({ entry }) => ({ whole: { title: fileIn(entry).name, data: fileIn(entry) } }),
  save: ({ entry }, id) => putMapEntry(id, entry),
});

/** Where storage is denied, even naming it throws. */
function attempt<Value>(use: (storage: Storage) => Value) {
  try {
    return { value: use(localStorage) };
  } catch {
    return undefined;
  }
}

const storedEntry = (id: string) => attempt((storage) => storage.getItem(PREFIX + id))?.value ?? undefined;

/** The time of the save, a space, and the level file. Two saves are the same one if this is the same. */
export const mapEntry = (id: string) => holding.get(id)?.entry ?? storedEntry(id);

export const textIn = (entry: string) => entry.slice(entry.indexOf(' ') + 1);

/** One that was deleted and brought back may be anything. */
function fileIn(entry: string): { name: string } {
  try {
    return JSON.parse(textIn(entry));
  } catch {
    return { name: 'Unreadable map' };
  }
}

export function putMapEntry(id: string, entry: string) {
  const [held, stored] = [holding.get(id), storedEntry(id)];
  if (held && stored && stored !== held.follows) {
    putMapEntry(`${id}-${Number.parseInt(stored, 10)}`, stored);
    tellOfCopy('map', fileIn(entry).name);
  }
  try {
    localStorage.setItem(PREFIX + id, entry);
    holding.release(id);
  } catch (error) {
    holding.refuse(id, { entry, follows: stored }, error);
  }
  return entry;
}

export const saveMap = (id: string, file: LevelFile) => putMapEntry(id, `${Date.now()} ${JSON.stringify(file)}`);

export function deleteMap(id: string) {
  attempt((storage) => storage.removeItem(PREFIX + id));
  holding.release(id);
}

export interface StoredMap {
  id: string;
  entry: string;
}

/** Unchecked, latest first. */
export function storedMaps(): StoredMap[] {
  const keys = attempt(Object.keys)?.value.filter((key) => key.startsWith(PREFIX)) ?? [];
  const savedAt = ({ entry }: StoredMap) => Number.parseInt(entry, 10) || 0;
  return [...new Set([...holding.ids, ...keys.map((key) => key.slice(PREFIX.length))])]
    .map((id) => ({ id, entry: mapEntry(id) ?? '' }))
    .sort((a, b) => savedAt(b) - savedAt(a));
}

/** Hears of saves and deletions in other tabs. Gives the way to stop listening. */
export function watchMaps(onChange: () => void) {
  const listener = ({ key }: StorageEvent) => (key === null || key.startsWith(PREFIX)) && onChange();
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
