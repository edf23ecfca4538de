// The gangs and maps that come with the game. A file's name is its id.
import { type Level, readLevel } from '../board/level';
import type { Gang } from '../content/gang';
import { within } from '../content/inputError';
import type { Named } from '../content/names';
import { readGang } from '../gang/readGang';
import { ARMOURY } from './ruleset';

export interface Listed<Value> extends Named {
  value: Value;
}

function listOnFirstUse<Value>(
  files: Record<string, unknown>,
  read: (data: unknown) => Value,
  nameOf: (value: Value) => string,
) {
  let entries: Listed<Value>[] | undefined;
  return () => {
    entries ??= Object.entries(files).map(([path, data]) => {
      const id = path.replace(/^.*\/|\.json$/g, '');
      const value = within(id, () => read(data));
      return { id, name: nameOf(value), value };
    });
    return entries;
  };
}

export const builtInGangs = listOnFirstUse<Gang>(
  import.meta.glob('../../assets/gangs/*.json', { eager: true, import: 'default' }),
  (data) => readGang(ARMOURY, data),
  (gang) => gang.name,
);

export const builtInLevels = listOnFirstUse<Level>(
  import.meta.glob('../../levels/*.json', { eager: true, import: 'default' }),
  readLevel,
  (level) => level.file.name,
);
