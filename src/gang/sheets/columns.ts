// Tables that have the stats down the side, and a column for each fighter or for each stage of its advancement.
import { columnOf } from './statText';
import type { Line } from './text/lines';

const LEAST_STATS = 6;
const MOST_ROWS = 40;
const PRESENT = /^(?:total|current|final|now)\b/i;
const WORKING = /^(?:base|start|initial|value|max|adv|mod|bonus|note)/i;

const cellsOf = ({ text }: Line) =>
  text
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => cell.trim());

/** The same table as lines of `heading: value`, or nothing if it is another kind of table. */
function unfolded(rows: readonly Line[]): Line[] | undefined {
  const table = rows.map(cellsOf);
  const stats = table.filter(([label, ...values]) => columnOf(label) && values.length && !values.some(columnOf));
  if (stats.length < LEAST_STATS || rows.length > MOST_ROWS || stats.includes(table[0])) return;
  const width = stats[0].length - 1;
  const titles = table[0].slice(-width);
  const column = (place: number) =>
    rows.slice(1).map((row, index) => {
      const [label, ...values] = table[index + 1];
      return { ...row, text: `${label.replace(/:$/, '')}: ${values[place] ?? ''}` };
    });
  const present = titles.findIndex((title) => PRESENT.test(title));
  if (present >= 0) return column(present);
  if (width === 1) return WORKING.test(titles[0]) ? column(0) : undefined;
  if (titles.some((title) => !title || WORKING.test(title)))
    return rows.slice(1).map((row, index) => {
      const [label, first, ...others] = table[index + 1];
      const working = others.filter((cell) => /\d/.test(cell)).join(', ');
      return { ...row, text: `${label}: ${first}${working && ` (${working})`}` };
    });
  return titles.flatMap((title, place) => [{ ...rows[0], text: `Name: ${title}` }, ...column(place)]);
}

export function withColumnsUnfolded(lines: readonly Line[]): Line[] {
  const groups: Line[][] = [];
  const isRow = (line?: Line) => line?.text.includes('|') && line.text.length < 2000;
  for (const line of lines) {
    const last = groups.at(-1);
    if (isRow(line) && isRow(last?.[0])) last?.push(line);
    else groups.push([line]);
  }
  return groups.flatMap((rows) => (rows.length > LEAST_STATS && unfolded(rows)) || rows);
}
