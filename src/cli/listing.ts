import type { Named } from '../content/names';
import { BOOKS } from '../ruleset/ruleset';

/** The same entries as JSON and as a table, with any line that goes under it. */
export interface Listing {
  entries: object[];
  rows: string[][];
  key?: string;
}

export function listing<Entry extends Named & { book?: string }>(
  entries: readonly Entry[],
  columns: Record<string, (entry: Entry) => string | number> = {},
  key?: string,
): Listing {
  const bookOf = ({ book }: Entry) => (book === BOOKS[0].id ? '' : (book ?? ''));
  const shown = entries.some(bookOf) ? { Book: bookOf, ...columns } : columns;
  return {
    entries: entries.map((entry) => ({ aliases: [], book: BOOKS[0].id, ...entry })),
    rows: [
      ['Id', ...Object.keys(shown)],
      ...entries.map((entry) => [entry.id, ...Object.values(shown).map((column) => String(column(entry)))]),
    ],
    key,
  };
}

export const Name = ({ name }: Pick<Named, 'name'>) => name;
