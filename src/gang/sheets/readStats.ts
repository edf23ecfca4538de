// Judges the figures that were typed for a sheet's stats.
import { type Stats, statsSchema } from '../../content/gang';
import { STAT_KEYS } from '../advances';
import { type Margin, quoted } from './doubt';
import { type Figure, NUMBER_WORDS, type Stat } from './statText';
import { withoutBrackets } from './text/brackets';

export const statLabel = (stat: Stat) => stat.toUpperCase();

function statRange(stat: Stat) {
  const allowed = Array.from({ length: 100 }, (_, value) => value).filter(
    (value) => statsSchema.shape[stat].safeParse(value).success,
  );
  return { least: allowed[0], most: allowed[allowed.length - 1] };
}
export const RANGES = Object.fromEntries(STAT_KEYS.map((stat) => [stat, statRange(stat)]));

function figureIn(stat: Stat, typed: string) {
  const bare = withoutBrackets(typed).toLowerCase();
  if (/^(?:[-–—]|n\/a)$/.test(bare)) return { value: RANGES[stat].least ? Number.NaN : 0 };
  if (NUMBER_WORDS.includes(bare)) return { value: NUMBER_WORDS.indexOf(bare) };
  const [, advanced] = bare.match(/^\d.{0,12}(?:>|→|=) ?(\d+)$/) ?? [];
  if (advanced) return { value: Number(advanced), doubtful: true };
  const [, base, added] = bare.match(/^(\d+) ?\+ ?(\d)\b/) ?? [];
  if (added) return { value: Number(base) + Number(added), doubtful: true };
  const doubtful = /^\d+\+|^\d+\D+\d/.test(bare) || /^\d+ ?\(\+\d\)$/.test(typed);
  return { value: Number.parseFloat(bare), doubtful };
}

/** `given` holds the stats that the reader has supplied, for those that the sheet lacks. */
export function readStats(figures: readonly Figure[], given: Partial<Stats>, margin: Margin) {
  const lacking: Stat[] = [];
  const missing: Stat[] = [];
  const stats: Partial<Stats> = {};
  for (const stat of STAT_KEYS) {
    const label = statLabel(stat);
    const [typed = '', ...again] = figures.flatMap(({ column, typed }) => (column === stat && typed ? [typed] : []));
    const { value, doubtful } = figureIn(stat, typed);
    const { least, most } = RANGES[stat];
    const isPossible = (figure = Number.NaN) => Number.isInteger(figure) && figure >= least && figure <= most;
    if (!isPossible(value)) lacking.push(stat);
    if (isPossible(value)) {
      stats[stat] = value;
      if (doubtful) margin.flag(`${label} is given as ${quoted(typed)}, and is read as ${value}.`);
      if (/^\d+[^\d]/.test(typed)) margin.notes.push(`${label} ${typed}`);
      const other = again.find((figure) => figure !== typed);
      if (other)
        margin.flag(
          `${label} is given twice, as ${typed} and ${quoted(other)}. The first is used.`,
          `${label} ${other}`,
        );
    } else if (isPossible(given[stat])) stats[stat] = given[stat];
    else if (typed) {
      const message = `The ${label} stat is ${quoted(typed)}, but must be a whole number from ${least} to ${most}.`;
      margin.doubts.push({ kind: 'stat', stats: [stat], message });
    } else missing.push(stat);
  }
  if (missing.length) {
    const message = `Missing ${missing.length > 1 ? 'stats' : 'stat'}: ${missing.map(statLabel).join(', ')}.`;
    margin.doubts.push({ kind: 'stat', stats: missing, message });
  }
  const foreign = figures.filter(({ column }) => column === 'foreign').map(({ label, typed }) => `${label} ${typed}`);
  if (foreign.length) margin.notes.push(foreign.join(', '));
  return { stats, lacking };
}
