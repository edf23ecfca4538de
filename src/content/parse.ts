import { InputError } from './inputError';
import { nameKey } from './names';
import { z } from './zod';

/** Checks unknown data against a schema, and names the place and cause of the first fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = schema.safeParse(data, { error: (issue) => (issue.input === undefined ? 'missing' : undefined) });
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

/** The two fields that open every file of ours. */
export const fileHeader = <Format extends string>(format: Format, version: number) => ({
  format: z.literal(format, `expected "${format}"; this is another kind of file`),
  version: numeric(
    z.literal(version, `this release reads version ${version}; a higher one needs a newer Hive Ulysses`),
  ),
});

/** Text for one line. Terminal colour codes and control characters would garble whatever shows it. */
export const lineSchema = z.string().overwrite((text) =>
  text
    .normalize()
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim(),
);

export const nameSchema = lineSchema.min(1, 'must not be empty').max(60, 'is over 60 characters long');
