// What all of a pack's entries share: how they are named, and how a complaint points to one.
import { InputError, within } from '../../content/inputError';
import { nameKey } from '../../content/names';
import type { PackFile, PackList } from '../../content/pack';
import { nameSchema, parse } from '../../content/parse';
import { z } from '../../content/zod';

export type Entry = Record<string, unknown> & { id: string; name: string };

const namedSchema = z.looseObject({ name: nameSchema, id: nameSchema.optional() });

export function idFrom(name: string) {
  const id = name
    .split(/[\s-]+/)
    .map(nameKey)
    .filter(Boolean)
    .join('-');
  if (!id) throw new InputError('name: needs a letter or a digit');
  // Many tables are plain objects by id, and each of them has a `constructor`.
  return id in Object.prototype ? `${id}-` : id;
}

export function placeOf(list: PackList, index: number, entry: unknown) {
  const name = nameSchema.safeParse(Object(entry).name).data;
  return `${list}[${index}]${name ? ` (${name})` : ''}`;
}

/** An entry's id is made from its name, unless it has one. */
export const readEach = <Value>(file: PackFile, list: PackList, read: (entry: Entry) => Value) =>
  file[list].map((data, index) =>
    within(placeOf(list, index, data), () => {
      const entry = parse(namedSchema, data);
      return read({ ...entry, id: idFrom(entry.id ?? entry.name) });
    }),
  );
