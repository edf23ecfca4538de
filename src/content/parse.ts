import { InputError } from './inputError';
import { nameKey } from './names';
import { STRAY_MARKS } from './unprintable';
import { z } from './zod';

const UNITS: Record<string, string> = { array: ' entries', string: ' characters' };
const KINDS: Record<string, string> = {
  string: 'text in quotes',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'fields in { }',
};

const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'missing';
  if (issue.code === 'too_small')
    return issue.minimum === 1 && UNITS[issue.origin]
      ? 'must not be empty'
      : `needs at least ${issue.minimum}${UNITS[issue.origin] ?? ''}`;
  if (issue.code === 'too_big') return `is over the limit of ${issue.maximum}${UNITS[issue.origin] ?? ''}`;
  if (issue.code === 'invalid_type') return `expected ${KINDS[issue.expected] ?? `a ${issue.expected}`}`;
  if (issue.code === 'invalid_value') return `expected one of ${issue.values.join(', ')}`;
  if (issue.code === 'invalid_union' && 'discriminator' in issue) return 'is not a kind that this release knows';
  if (issue.code === 'unrecognized_keys') return `there is no field called ${JSON.stringify(issue.keys[0])}`;
};

/** Checks unknown data against a schema, and names the place and cause of the first fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = schema.safeParse(data, { error: plainWords });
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

/** Text for one line. Terminal colour codes and control characters would garble whatever shows it. */
export const lineSchema = z.string().overwrite((text) =>
  text
    .normalize()
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(STRAY_MARKS, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim(),
);

export const nameSchema = lineSchema.min(1).max(60);
