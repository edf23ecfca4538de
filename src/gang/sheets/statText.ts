// Finds stats in a line of text. A figure is kept as typed, such as `3 (4)`, and is judged later.
import type { Stats } from '../../content/gang';
import { masked, trimmed } from './text/brackets';

export type Stat = keyof Stats;

const NAMES = {
  ws: 'w\\.?s|weapons? ?skill',
  bs: 'b\\.?s|bal+istics? ?skill',
  s: 's|str|strength',
  t: 't|tou|tough|toughness',
  w: 'w|wnds?|wounds?',
  i: 'i|ini|init|initiative',
  a: 'a|att|atks?|attacks?',
  ld: 'ld|l|ldr|lead|leadership',
  sv: 'sv|save',
  /** Other editions have these, and this game does not. */
  foreign: 'm|mv|move|movement|cl|wil|wp|int|dex|fel',
};
export type Column = keyof typeof NAMES;
const MATCHERS = Object.entries(NAMES).map(([column, names]) => [column, new RegExp(`^(?:${names})$`, 'i')] as const);
export const columnOf = (label: string) => MATCHERS.find(([, names]) => names.test(label))?.[0] as Column | undefined;

export interface Figure {
  column: Column;
  label: string;
  typed: string;
}

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

const LABEL = `(?:${Object.values(NAMES).join('|')})(?![\\p{L}'’])`;
const NUMBER = '\\d{1,9}(?:\\.\\d{1,3})?';
const BRACKETS = '(?: ?[([][^()[\\]]{0,120}[)\\]]){0,3}';
const CELL = `(?:${NUMBER}(?:\\+\\d|[+"”*])?${BRACKETS}|n/a|[-–—?])`;
const VALUE = `(?:-?${NUMBER}(?: ?(?:-?>|→|/|\\+|=|or) ?\\d{1,2}){0,3}[+"”*]?${BRACKETS}|(?:n/a|${NUMBER_WORDS.join('|')})\\b|[-–—?](?! ?\\d))`;
const GAP = '[ ,;/|·•.–—-]{0,9}';

const LABEL_FIRST = new RegExp(
  `(?<![\\p{L}'’])(?<label>${LABEL})(?: ?\\(${LABEL}\\))?[ .|]{0,30}(?:[:=][ |]{0,9}|[-–—]{1,2}>? ?)?(?:(?<typed>${VALUE})|[([](?<boxed>\\d{1,2})[)\\]])`,
  'giu',
);
const VALUE_FIRST = new RegExp(`(?<![\\p{L}\\d+])(?<typed>\\d{1,2}\\+?${BRACKETS}) ?(?<label>${LABEL})`, 'giu');
const ONLY_GAP = new RegExp(`^${GAP}(?:and )?$`);
const LABELS = new RegExp(`^(?:${LABEL}${GAP}){3,14}`, 'iu');
const CELLS = new RegExp(CELL, 'gi');
const ONE_CELL = new RegExp(`^${CELL}$`, 'i');

export const isFigure = (text: string) => ONE_CELL.test(text);

export interface Run {
  figures: Figure[];
  before: string;
  after: string;
}

function longestRun(text: string, pattern: RegExp): Run {
  const outside = masked(text);
  const runs: { figures: Figure[]; start: number; end: number }[] = [];
  for (const { index, 0: found, groups = {} } of text.matchAll(pattern)) {
    const last = runs.at(-1);
    const figure = {
      column: columnOf(groups.label) as Column,
      label: groups.label,
      typed: groups.typed ?? groups.boxed,
    };
    if (last && ONLY_GAP.test(text.slice(last.end, index))) {
      last.figures.push(figure);
      last.end = index + found.length;
    } else runs.push({ figures: [figure], start: index, end: index + found.length });
  }
  // A weapon's figures in brackets are not the fighter's.
  const [best] = runs
    .filter(({ start, figures }) => outside[start] !== '\0' || figures.length > 5)
    .sort((a, b) => b.figures.length - a.figures.length);
  if (!best) return { figures: [], before: text, after: '' };
  return { figures: best.figures, before: text.slice(0, best.start), after: text.slice(best.end) };
}

/** `WS 3 / BS 4`, `WS3 BS4` or `3 WS, 4 BS`. */
export function statRun(text: string): Run {
  const [usual, reversed] = [longestRun(text, LABEL_FIRST), longestRun(text, VALUE_FIRST)];
  return reversed.figures.length > Math.max(usual.figures.length, 2) ? reversed : usual;
}

/** A row of stat names that opens the text, and what follows it. */
export function statHeader(text: string) {
  const [found = ''] = text.match(LABELS) ?? [];
  const labels = found.match(new RegExp(LABEL, 'giu')) ?? [];
  return { labels, after: trimmed(text.slice(found.length), ' :=|') };
}

/** The figures of a row that has no names in it, and the words on either side. */
export function bareFigures(text: string) {
  const start = text.search(/(?<![\p{L}\d#])\d/u);
  if (start < 0) return { cells: [], before: text, after: '' };
  // In `3-4-3` and `3 - 4 - 3` the dashes only divide.
  const dashed = /\d ?- ?\d{1,2} ?- ?\d{1,2} ?- ?\d/.test(text);
  const row = dashed ? text.slice(start).replace(/-/g, ' ') : text.slice(start);
  const cells: string[] = [];
  let end = 0;
  for (const { index, 0: cell } of row.matchAll(CELLS)) {
    if (!/^[ ,;/|]*$/.test(row.slice(end, index)) || /\p{L}/u.test(row[index + cell.length] ?? '')) break;
    cells.push(cell);
    end = index + cell.length;
  }
  return { cells, before: text.slice(0, start), after: text.slice(start + end) };
}
