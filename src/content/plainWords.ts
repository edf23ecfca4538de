// A schema's complaints as a player would put them: what was found, what was wanted, and what may have been meant.
import { distance } from 'fastest-levenshtein';
import { nameKey } from './names';
import type { z } from './zod';

const UNITS: Record<string, string> = { array: ' entries', string: ' characters' };
const KINDS: Record<string, string> = {
  string: 'text in quotes',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'fields in { }',
  record: 'fields in { }',
};
const LONGEST_SHOWN = 40;
const MOST_TYPOS = 2;

function shown(value: unknown) {
  if (value instanceof Object) return Array.isArray(value) ? 'a list' : 'fields in { }';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

/** For a schema with its own words for what it wants. */
export const expecting =
  (wanted: string) =>
  ({ input }: { input?: unknown }) =>
    input === undefined ? `missing; expected ${wanted}` : `expected ${wanted}, and not ${shown(input)}`;

function wantedBy(issue: z.core.$ZodRawIssue | z.core.$ZodIssue): string | undefined {
  if (issue.code === 'invalid_type') return KINDS[issue.expected] ?? `a ${issue.expected}`;
  if (issue.code === 'invalid_value') return `one of ${issue.values.join(', ')}`;
  if (issue.code === 'invalid_union') return issue.errors.flatMap(([first]) => wantedBy(first) ?? []).join(', or ');
}

function unknownField(field: string, schema: unknown) {
  const fields = Object.keys(Object(schema).shape ?? {});
  const key = nameKey(field.slice(0, LONGEST_SHOWN));
  const [nearest] = fields.toSorted((a, b) => distance(key, nameKey(a)) - distance(key, nameKey(b)));
  const isSlip = nearest && distance(key, nameKey(nearest)) <= Math.min(MOST_TYPOS, key.length / 3);
  const hint = isSlip ? `; try "${nearest}"` : fields.length ? `; the fields are ${fields.join(', ')}` : '';
  return `there is no field called ${shown(field)}${hint}`;
}

export const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'too_small' || issue.code === 'too_big') {
    const unit = UNITS[issue.origin] ?? '';
    const found = unit ? `has ${Object(issue.input).length}` : `is ${issue.input}`;
    if (issue.code === 'too_big') return `is over the limit of ${issue.maximum}${unit}; it ${found}`;
    return issue.minimum === 1 && unit ? 'must not be empty' : `needs at least ${issue.minimum}${unit}; it ${found}`;
  }
  if (issue.code === 'unrecognized_keys') return unknownField(issue.keys[0], issue.inst);
  if (issue.code === 'invalid_key') return `as the name of a field, it ${issue.issues[0].message}`;
  if (issue.code === 'invalid_union' && 'discriminator' in issue)
    return issue.input === undefined ? 'missing' : 'is not a kind that this release knows';
  const wanted = wantedBy(issue);
  if (wanted) return expecting(wanted)(issue);
  if (issue.input === undefined) return 'missing';
};
