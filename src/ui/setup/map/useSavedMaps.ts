import { useLayoutEffect, useState } from 'preact/hooks';
import { type Level, readLevel } from '../../../board/level';
import { InputError } from '../../../content/inputError';
import { parseJson } from '../../../content/json';
import { type StoredMap, storedMaps, textIn, watchMaps } from '../../../storage/maps';
import { address } from '../../address';
import { currentDraft, revise } from '../draft';

const MOST_OFFERED = 24;

const ids = new WeakMap<Level, string>();
const read = new Map<string, { entry: string; level?: Level }>();

export const savedIdOf = (level: Level) => ids.get(level);

function levelIn({ id, entry }: StoredMap) {
  try {
    const level = readLevel(parseJson(textIn(entry)));
    ids.set(level, id);
    return level;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** The latest few and the chosen one. The library has the rest, and says what is wrong with the unfinished. */
const playableMaps = (chosen: string | undefined) =>
  storedMaps()
    .filter(({ id }, place) => place < MOST_OFFERED || id === chosen)
    .flatMap((stored) => {
      if (read.get(stored.id)?.entry !== stored.entry) read.set(stored.id, { ...stored, level: levelIn(stored) });
      return read.get(stored.id)?.level ?? [];
    });

export const savedLevel = (id: string) => playableMaps(id).find((map) => savedIdOf(map) === id);

/** Keeps a chosen saved map in step with its edits, and chooses the one that the address names. */
export function useSavedMaps() {
  const wanted = address.value.query.get('map');
  const [saved, setSaved] = useState<Level[]>([]);
  useLayoutEffect(() => {
    function load(named: string | null) {
      const { level, levels } = currentDraft();
      const id = named ?? savedIdOf(level);
      const maps = playableMaps(id);
      if (id) revise({ level: maps.find((map) => savedIdOf(map) === id) ?? levels[0] });
      setSaved(maps);
    }
    load(wanted);
    return watchMaps(() => load(null));
  }, [wanted]);
  return saved;
}
