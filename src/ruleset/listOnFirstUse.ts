import { within } from '../content/inputError';
import type { Named } from '../content/names';

export interface Listed<Value> extends Named {
  value: Value;
}

/** A file's name is its id. */
export function listOnFirstUse<Value>(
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
