import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GangFile } from '../../../content/gang';
import { InputError } from '../../../content/inputError';
import { loadedBooks } from '../../../ruleset/books/library';
import { canReadGangs, deleteGang, type StoredGang, saveGang, storedGangs, watchGangs } from '../../../storage/gangs';
import { useOwnPacks } from '../../common/books/ownPacks';
import { useLoaded } from '../../common/hooks/useLoaded';
import { tell } from '../../common/Toast';
import { openGangFile } from '../model/shelf';

/** Saves that come this close together, as an import's do, are shown together. */
const BURST_MS = 250;

export interface Entry {
  stored: StoredGang<unknown>;
  gang?: GangFile;
  /** Why it cannot be read. */
  fault?: string;
  deleted?: boolean;
}

async function entryOf(stored: StoredGang<unknown>): Promise<Entry> {
  try {
    return { stored, gang: await openGangFile(stored.file) };
  } catch (error) {
    if (error instanceof InputError) return { stored, fault: error.message };
    throw error;
  }
}

/** Its pack may have gone since it was read. */
const asItStands = (entry: Entry): Entry =>
  entry.gang?.books?.some((id) => !loadedBooks().includes(id))
    ? { ...entry, gang: undefined, fault: 'its pack has changed' }
    : entry;

/** The saved gangs, as any tab changes them. One deleted here keeps its place until the screen is left. */
export function useShelf() {
  const [visit, setVisit] = useState(0);
  const [bin, setBin] = useState<Entry[]>([]);
  const packs = useOwnPacks();
  const read = useMemo(() => new Map<string, Promise<Entry>>(), [packs]);
  const refresh = () => setVisit((count) => count + 1);
  useEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    return watchGangs(() => {
      clearTimeout(pause);
      pause = setTimeout(refresh, BURST_MS);
    });
  }, []);
  const { value, error } = useLoaded(async () => {
    const entries = (await storedGangs()).map((stored) => {
      const key = `${stored.id} ${stored.savedAt}`;
      if (!read.has(key)) read.set(key, entryOf(stored));
      return read.get(key) as Promise<Entry>;
    });
    return { entries: await Promise.all(entries), refused: !(await canReadGangs()) };
  }, [visit, packs]);
  if (error) throw error;

  const kept = value?.entries ?? [];
  const gone = bin.filter(({ stored }) => !kept.some((entry) => entry.stored.id === stored.id));
  return {
    entries: [...kept, ...gone].map(asItStands).sort((a, b) => b.stored.savedAt - a.stored.savedAt),
    refused: value?.refused,
    refresh,
    async toggleDeleted(entry: Entry) {
      const { stored, deleted } = entry;
      if (deleted) await saveGang(stored);
      else {
        setBin((binned) => [...binned.filter((other) => other.stored.id !== stored.id), { ...entry, deleted: true }]);
        await deleteGang(stored.id).catch(() => tell('The browser refused to delete this gang.', { bad: true }));
      }
      refresh();
    },
  };
}
export type Shelf = ReturnType<typeof useShelf>;
