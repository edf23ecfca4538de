import { distance } from 'fastest-levenshtein';
import { InputError } from './inputError';

const MAX_TYPOS = 2;
/** Anything longer is no misspelt name, and would be slow to compare. */
const LONGEST_SLIP = 200;

export interface Named {
  id: string;
  name: string;
  aliases?: readonly string[];
}

/** Sorting a run of accents takes the square of its length, so those past Unicode's safe 30 are dropped. */
export const normalised = (text: string, form = 'NFC') => text.replace(/(\p{M}{30})\p{M}+/gu, '$1').normalize(form);

/** Letter case, spaces and punctuation never matter in a name. */
export const nameKey = (name: string) =>
  normalised(name, 'NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const knownKeys = new WeakMap<Named, string[]>();

/** Remembered, since pricing one shelf of the armoury looks up thousands of names. */
function keysOf(entry: Named) {
  let keys = knownKeys.get(entry);
  if (!keys) {
    keys = [entry.id, entry.name, ...(entry.aliases ?? [])].map(nameKey);
    knownKeys.set(entry, keys);
  }
  return keys;
}

export const isNamed = (entry: Named, name: string) => keysOf(entry).includes(nameKey(name));

/** By list, and then by the name as it was typed. No list is ever edited. */
const knownFinds = new WeakMap<readonly Named[], Map<string, Named>>();

export function findNamed<Entry extends Named>(entries: readonly Entry[], kind: string, wanted: string): Entry {
  const finds = knownFinds.get(entries);
  if (finds?.has(wanted)) return finds.get(wanted) as Entry;
  const key = nameKey(wanted);
  const found = entries.find((entry) => keysOf(entry).includes(key));
  if (found) {
    knownFinds.set(entries, (finds ?? new Map()).set(wanted, found));
    return found;
  }
  const similar = entries.filter(
    (entry) =>
      key &&
      key.length <= LONGEST_SLIP &&
      keysOf(entry).some((other) => other.includes(key) || key.includes(other) || distance(key, other) <= MAX_TYPOS),
  );
  const offered = similar.length || entries.length > 8 ? similar.slice(0, 4) : entries;
  const hint = offered.length ? `; try ${offered.map(({ name }) => `"${name}"`).join(', ')}` : '';
  throw new InputError(`there is no ${kind} called ${JSON.stringify(wanted)}${hint}`);
}

const wordsIn = (name: string) => name.split(/[\s-]+/).flatMap((word) => nameKey(word).replace(/^the$|s$/, '') || []);

/** Whether every word of one name is in the other, as with "Arbites" and "Adeptus Arbites". Plurals do not matter. */
export function namesAlike(a: string, b: string) {
  const [shorter, longer] = [wordsIn(a), wordsIn(b)].sort((first, second) => first.length - second.length);
  return nameKey(a) === nameKey(b) || (shorter.length > 0 && shorter.every((word) => longer.includes(word)));
}
