// Reads a post's lines as entries, and among them the stats that lie under a row of headings.
import { STAT_KEYS } from '../advances';
import { withColumnsUnfolded } from './columns';
import { type Entry, entriesIn } from './entries';
import { headingOf, isRank } from './headings';
import type { Lexicon } from './kit/Lexicon';
import { bareFigures, type Column, columnOf, isFigure, statHeader } from './statText';
import { trimmed } from './text/brackets';
import type { Line } from './text/lines';

const LONGEST_ROW = 2000;

interface Table {
  labels: string[];
  /** What divides its cells. Without one, only the stats have columns. */
  divider?: string;
}

const isLabel = (cell: string) => Boolean(columnOf(cell) ?? headingOf(cell));

function cellsOf(text: string, divider: string) {
  const cell = new RegExp(`(?:^|[${divider}]) ?(?:"([^"]*)" ?(?=[${divider}]|$)|([^${divider}]*))`, 'g');
  // A space in front keeps an empty first cell from matching as nothing.
  return [...` ${text.replace(/^\|/, '')}`.matchAll(cell)].map(([, quoted, bare]) => (quoted ?? bare).trim());
}

function tableUnder(text: string): Table | undefined {
  for (const divider of '|,;') {
    const labels = cellsOf(text, divider).map((cell) => cell.replace(/[:.]$/, ''));
    while (labels.at(-1) === '') labels.pop();
    const known = labels.filter(isLabel);
    const isHeader =
      known.filter(columnOf).length > 2 || (divider === '|' && known.length > 1 && known.length === labels.length);
    if (isHeader && !labels.some(isFigure) && !labels.some(isRank)) return { labels, divider };
  }
  const { labels, after } = statHeader(text.replace(/^(?:name |(?:stats?|profile)[: |]+)/i, ''));
  if (labels.length && !/\d/.test(after)) return { labels };
}

function statsEntry(line: Line, labels: readonly string[], cells: readonly string[]): Entry {
  const { text } = line;
  if (labels.length !== cells.length) {
    const doubt = `The row "${text}" has ${cells.length} figures for ${labels.length} headings, so none is used.`;
    return { kind: 'stats', line, text, figures: [], doubt };
  }
  const figures = labels.map((label, place) => ({ column: columnOf(label) as Column, label, typed: cells[place] }));
  return { kind: 'stats', line, text, figures };
}

function looseRow(line: Line, labels: string[], text: string, lexicon: Lexicon): Entry[] | undefined {
  const { cells, before, after } = bareFigures(text);
  if (cells.length < 3) return;
  // A save may be left blank, and a dash may lead on to the kit.
  const used =
    labels.length === cells.length + 1 && columnOf(labels[cells.length]) === 'sv' ? labels.slice(0, -1) : labels;
  if (cells.length === used.length + 1 && after && !/\d/.test(cells[used.length])) cells.pop();
  const around = (words: string) => (words ? entriesIn(line, lexicon, words) : []);
  return [...around(trimmed(before, ' |:,-')), statsEntry(line, used, cells), ...around(trimmed(after, ' |,;.-'))];
}

function rowOf(line: Line, { labels, divider }: Table, lexicon: Lexicon): Entry[] | undefined {
  const cells = divider ? cellsOf(line.text, divider) : [];
  const named = labels.filter(columnOf);
  const figures = labels.flatMap((label, place) => (columnOf(label) ? [cells[place] ?? ''] : []));
  const overflows = cells.slice(labels.length).some(isFigure);
  const shifted = labels.some((label, place) => !label && isFigure(cells[place] ?? '') && !figures.at(-1));
  const fits = named.length ? figures.filter(isFigure).length > 2 : cells.length > 1 && !isLabel(cells[0]);
  const isShort = cells.length < labels.length - 1 || (!figures.at(-1) && columnOf(named.at(-1) ?? '') !== 'sv');
  if (named.length && (!fits || overflows || shifted || isShort)) return looseRow(line, named, line.text, lexicon);
  if (!fits) return;
  const fields = cells.flatMap((value, place): Entry[] => {
    const label = labels[place] ?? 'Equipment';
    if (!value || columnOf(label)) return [];
    const heading = headingOf(label);
    if (!place && (!heading || heading === 'stats')) return /\p{L}/u.test(value) ? entriesIn(line, lexicon, value) : [];
    return [{ kind: 'field', line, text: value, heading, label: label || 'Other', value }];
  });
  const isName = (entry: Entry) => entry.kind !== 'field' || entry.heading === 'name';
  const stats = named.length ? [statsEntry(line, named, figures)] : [];
  return [...fields.filter(isName), ...stats, ...fields.filter((entry) => !isName(entry))];
}

/** A table copied from a web page may come with each cell on a line of its own. */
function rejoined(lines: readonly Line[]) {
  const joined: Line[] = [];
  let cells = 0;
  for (const line of lines) {
    const last = joined[joined.length - 1];
    const isLabelCell = columnOf(line.text.replace(/:$/, ''));
    const joins = cells && cells < 30 && (isFigure(line.text) || (isLabelCell && !last.text.endsWith(':')));
    if (joins) joined[joined.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else joined.push(line);
    cells = joins ? cells + 1 : Number(Boolean(isLabelCell));
  }
  return joined;
}

/** `WS/BS/S: 3/4/3`, or eight figures with no headings at all. */
function oneLineTable(line: Line, lexicon: Lexicon): Entry[] | undefined {
  const text = line.text.replace(/^(?:stats?|statline|profile)\b[ :=(-]*/i, '');
  const { labels, after } = statHeader(text);
  if (labels.length) return looseRow(line, labels, after.replace(/^\)[ :]*/, ''), lexicon);
  const { cells, before, after: rest } = bareFigures(text);
  if (cells.length !== STAT_KEYS.length || trimmed(before + rest, ' |.')) return;
  const doubt = 'The stats have no headings, so they are read in the order WS, BS, S, T, W, I, A, LD.';
  return [{ ...statsEntry(line, STAT_KEYS, cells), doubt } as Entry];
}

export function entriesOf(lines: readonly Line[], lexicon: Lexicon): Entry[] {
  let table: Table | undefined;
  return rejoined(withColumnsUnfolded(lines)).flatMap((line) => {
    if (!line.text || line.literal || line.text.length > LONGEST_ROW) return entriesIn(line, lexicon);
    const header = tableUnder(line.text);
    const row = header ? [] : table && rowOf(line, table, lexicon);
    table = header ?? (row && table);
    return row ?? oneLineTable(line, lexicon) ?? entriesIn(line, lexicon);
  });
}
