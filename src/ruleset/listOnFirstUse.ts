import { within } from '../content/inputError';
import type { Named } from '../content/names';

export interface Listed<Value> extends Named {
  value: Value;
}

/** A file's name is its id. Each is read when it is first looked into. */
export function listOnFirstUse<Value>(
  files: Record<string, unknown>,
  read: (data: unknown) => Value,
  nameOf: (value: Value) => string,
) {
  let entries: Listed<Value>[] | undefined;
  return () => {
    entries ??= Object.entries(files).map(([path, data]) => {
      const id = path.replace(/^.*\/|\.json$/g, '');
      let value: Value | undefined;
      return {
        id,
        get name() {
          return nameOf(this.value);
        },
        get value() {
          value ??= within(id, () => read(data));
          return value;
        },
      };
    });
    return entries;
  };
}
