import { InputError } from './inputError';
import { nameKey, normalised } from './names';
import { plainWords } from './plainWords';
import { STRAY_MARKS } from './unprintable';
import { z } from './zod';

/** Only the first fault is told, and a long list of them would fill the memory. */
const FIRST_FAULT = { error: plainWords, abortEarly: true };

function tried<Schema extends z.ZodType>(schema: Schema, data: unknown) {
  try {
    return schema.safeParse(data, FIRST_FAULT);
  } catch (error) {
    // It does go on past a number that is out of range, and passes the faults up as arguments.
    throw error instanceof RangeError ? new InputError('it has over 100,000 values that are out of range') : error;
  }
}

/** Checks unknown data against a schema, and names the place and cause of the first fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = tried(schema, data);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(path.length ? `${z.core.toDotPath(path)}: ${message}` : message);
}

/** A number may be typed in quotes. */
export const numeric = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess(
    (value) => (typeof value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value),
    schema,
  );

export const asWord = (value: unknown) => (typeof value === 'string' ? nameKey(value) : value);

/** One of some lower-case words, however it is typed. */
export const oneOf = <const Words extends readonly string[]>(words: Words) => z.preprocess(asWord, z.enum(words));

/** The two fields that open every file of ours. Each version so far only adds to the last, so one schema reads them all. */
export const fileHeader = <Format extends string>(format: Format, version: number) => ({
  format: z.literal(format, `expected "${format}"; this is another kind of file`),
  version: numeric(
    z.literal(
      Array.from({ length: version }, (_, earlier) => earlier + 1),
      `this release reads ${version > 1 ? 'up to ' : ''}version ${version}; a higher one needs a newer Hive Ulysses`,
    ),
  ),
});

/** A name of nothing but such marks still has to be a name, or the file that holds it would not open. */
const withoutStrayMarks = (text: string) => text.replace(STRAY_MARKS, '').trim() || text.replace(STRAY_MARKS, '?');

/** Text for one line. Terminal colour codes and control characters would garble whatever shows it. */
export const lineSchema = z.string().overwrite((text) =>
  withoutStrayMarks(normalised(text).replace(/\p{Cc}\[[\d;]*m/gu, ''))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim(),
);

export const nameSchema = lineSchema.min(1).max(60);
