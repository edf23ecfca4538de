import { parse } from '../../content/parse';
import { z } from '../../content/zod';
import { effectsSchema } from '../state/effect';
import { TONES } from '../state/history';

const rowSchema = z.strictObject({
  /** The totals that give it: `7`, or `11-20`. */
  on: z.string().regex(/^\d+(-\d+)?$/),
  /** For the rules that roll it again. */
  id: z.string().optional(),
  name: z.string(),
  /** Without it, the journal leaves the telling to its effects. */
  text: z.string().default(''),
  tone: z.enum(TONES).default('plain'),
  /** It is meant to have no effect. */
  nothing: z.boolean().default(false),
  effects: effectsSchema,
});
export type Row = z.output<typeof rowSchema>;

const tableSchema = z.strictObject({
  name: z.string(),
  die: z.string(),
  /** What in it is ours, where the book is silent. */
  ruling: z.string().optional(),
  rows: z.array(rowSchema).min(2),
});
export type Table = z.output<typeof tableSchema>;

/** A file's name is its table's id. */
export const readTables = (files: Record<string, unknown>): Record<string, Table> =>
  Object.fromEntries(
    Object.entries(files).map(([path, data]) => [path.replace(/^.*\/|\.json$/g, ''), parse(tableSchema, data)]),
  );

export function spanOf({ on }: Row) {
  const [least, most = least] = on.split('-').map(Number);
  return { least, most };
}

/** A total that a modifier has taken off either end gives the row at that end. */
export const rowAt = ({ rows }: Table, total: number) => rows.findLast((row) => spanOf(row).least <= total) ?? rows[0];
