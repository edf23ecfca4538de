// Reads a post's lines as entries, and among them the stats that lie under a row of headings.
import { STAT_KEYS } from '../advances';
import { withColumnsUnfolded } from './columns';
import { type Entry, entriesIn } from './entries';
import { headingOf, isList, isRank, WEAPON_FIGURE } from './headings';
import type { Lexicon } from './kit/Lexicon';
import { bareFigures, type Column, columnOf, isFigure, statHeader } from './statText';
import { trimmed } from './text/brackets';
import type { Line } from './text/lines';

const LONGEST_ROW = 2000;

interface Table {
  labels: string[];
  /** What divides its cells. Without one, only the stats have columns. */
  divider?: string;
  /** Each row is a weapon and its figures, and no fighter. */
  ofWeapons?: boolean;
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
    const ofWeapons = isList(headingOf(labels[0] ?? '')) && labels.some((label) => WEAPON_FIGURE.test(label));
    if (ofWeapons && divider === '|') return { labels, divider, ofWeapons };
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

/** The words before a row's figures: a fighter's name, or a word such as "Base" or "Current". */
function rowTitle(line: Line, words: string, lexicon: Lexicon): Entry[] {
  if (/^(?:current|final)$/i.test(words))
    return [{ kind: 'field', line, text: words, heading: 'stats', label: words, value: '' }];
  const entries = /\p{L}/u.test(words) ? entriesIn(line, lexicon, words) : [];
  return entries.map((entry) => (entry.kind === 'text' ? { ...entry, line: { ...line, kind: 'caption' } } : entry));
}

function looseRow(line: Line, labels: string[], text: string, lexicon: Lexicon): Entry[] | undefined {
  const { cells, before, after } = bareFigures(text);
  if (cells.length < 3) return;
  // A save may be left blank, and a dash may lead on to the kit.
  const used =
    labels.length === cells.length + 1 && columnOf(labels[cells.length]) === 'sv' ? labels.slice(0, -1) : labels;
  if (cells.length === used.length + 1 && after && !/\d/.test(cells[used.length])) cells.pop();
  const rest = trimmed(after, ' |,;.-');
  const kit = rest ? entriesIn(line, lexicon, rest) : [];
  return [...rowTitle(line, trimmed(before, ' |:,-'), lexicon), statsEntry(line, used, cells), ...kit];
}

function rowOf(line: Line, { labels, divider, ofWeapons }: Table, lexicon: Lexicon): Entry[] | undefined {
  const cells = divider ? cellsOf(line.text, divider) : [];
  const [value] = cells;
  if (ofWeapons)
    return cells.length > 2 && !isFigure(value) && !isLabel(value)
      ? [{ kind: 'field', line, text: value, heading: 'weapons', label: labels[0], value }]
      : undefined;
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
    if (!place && (!heading || heading === 'stats')) return rowTitle(line, value, lexicon);
    return [{ kind: 'field', line, text: value, heading, label: label || 'Other', value }];
  });
  const isName = (entry: Entry) => entry.kind !== 'field' || entry.heading === 'name' || entry.heading === 'stats';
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
