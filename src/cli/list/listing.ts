import { groupedBy } from '../../content/groupedBy';
import type { Named } from '../../content/names';
import { BOOKS } from '../../ruleset/ruleset';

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
  const [core] = BOOKS;
  const rowOf = (entry: Entry) => [entry.id, ...Object.values(columns).map((column) => String(column(entry)))];
  const headingRow = (text: string) => [text, ...Object.keys(columns).map(() => '')];
  const byBook = groupedBy(entries, ({ id, book = core.id }) => (book === id ? core.id : book));
  return {
    entries: entries.map((entry) => ({ aliases: [], book: core.id, ...entry })),
    rows: [
      ['Id', ...Object.keys(columns)],
      ...[...byBook].flatMap(([book, own]) => [
        ...(book === core.id ? [] : ['', `[${book}]`].map(headingRow)),
        ...own.map(rowOf),
      ]),
    ],
    key,
  };
}

export const Name = ({ name }: Pick<Named, 'name'>) => name;
