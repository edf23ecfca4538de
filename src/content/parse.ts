import { InputError } from './inputError';
import { z } from './zod';

/** Checks unknown data against a schema, and names the place and cause of the first fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, data: unknown): z.output<Schema> {
  const result = schema.safeParse(data, { error: (issue) => (issue.input === undefined ? 'missing' : undefined) });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new InputError(path.length ? `${z.core.toDotPath(path)}: ${message}` : message);
}

/** The two fields that open every file of ours. */
export const fileHeader = <Format extends string>(format: Format, version: number) => ({
  format: z.literal(format, `expected "${format}"; this is another kind of file`),
  version: z.literal(version, `this release reads version ${version}; a higher one needs a newer Hive Ulysses`),
});

export const nameSchema = z.string().trim().min(1).max(60);
