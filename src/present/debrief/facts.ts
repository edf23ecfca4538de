// The figures that decided a battle.
import { counted, listed } from '../../content/words';
import type { Cause } from './blame';
import type { Clash } from './clashes';
import {
  attacksIn,
  expectedOf,
  inTheOpen,
  ofKind,
  swingOf,
  TELLING_SWING,
  type TeamRecord,
  takeDownsIn,
} from './records';

export interface Figure {
  team: number;
  value: number;
  /** What the value is measured against, and the words for that, such as "of 9 shots". */
  whole: number;
  beside: string;
}

export interface Fact {
  id: 'goal' | 'takeDowns' | 'luck' | 'cover' | 'charges' | 'watches';
  title: string;
  /** One for each team. */
  figures: Figure[];
  note: string;
}

const MAX_FACTS = 3;

const outOf = (value: number, whole: number, words: string) => ({ value, whole, beside: words });
const cost = (clashes: readonly Clash[]) => counted(takeDownsIn(clashes), 'take-down');

function luckNote(records: readonly TeamRecord[]) {
  const [luckiest] = records.toSorted((a, b) => swingOf(b) - swingOf(a));
  return swingOf(luckiest) >= TELLING_SWING
    ? `Attacks went better for ${luckiest.name} than their odds.`
    : 'Attacks went much as their odds said.';
}

const MEANS: [words: string, causes: Cause['how'][]][] = [
  ['to shooting', ['shot', 'spit', 'web']],
  ['to flames and blasts', ['template', 'charge', 'cookOff', 'fire', 'wreck']],
  ['in charges and fights', ['fight', 'collision', 'smothered']],
  ['under wheels', ['ram']],
  ['over an edge', ['fall']],
];

function meansNote(records: readonly TeamRecord[]) {
  const all = records.flatMap(({ takeDowns }) => takeDowns);
  const means = MEANS.map(([words, causes]) => ({ words, count: all.filter(({ how }) => causes.includes(how)).length }))
    .filter(({ count }) => count)
    .map(({ words, count }, place) => `${count} ${place ? '' : 'fell '}${words}`);
  return `${listed(means) || 'Nobody fell to an enemy'}.`;
}

/** `fairDice` is false where they were scripted, so that luck had no part. */
export function factsOf(records: readonly TeamRecord[], fairDice: boolean, goal: Fact | undefined): Fact[] {
  const first = goal ? [goal] : [];
  const all = records.flatMap(({ dealt }) => dealt);
  if (!all.length) return first;
  const each = (figure: (record: TeamRecord) => Omit<Figure, 'team'>) =>
    records.map((record) => ({ team: record.team, ...figure(record) }));

  const [shots, charges, watches] = [ofKind(all, 'shot', 'watch'), ofKind(all, 'charge'), ofKind(all, 'watch')];
  const takeDowns: Fact = {
    id: 'takeDowns',
    title: 'Enemies taken down',
    figures: each(({ dealt, takeDowns }) =>
      outOf(takeDowns.length, attacksIn(dealt), `in ${counted(attacksIn(dealt), 'attack')}`),
    ),
    note: meansNote(records),
  };
  const luck: Fact = {
    id: 'luck',
    title: 'Take-downs against the odds',
    figures: each(({ dealt }) =>
      outOf(takeDownsIn(dealt), expectedOf(dealt), `for ${expectedOf(dealt).toFixed(1)} expected`),
    ),
    note: luckNote(records),
  };
  const cover: Fact = {
    id: 'cover',
    title: 'Shot at with no cover',
    figures: each(({ taken }) => {
      const { length } = ofKind(taken, 'shot', 'watch');
      return outOf(inTheOpen(taken).length, length, `of ${counted(length, 'time')}`);
    }),
    note: `Shots at fighters in the open made ${cost(inTheOpen(all))}.`,
  };
  const charged: Fact = {
    id: 'charges',
    title: 'Charges won',
    figures: each(({ dealt }) => {
      const made = ofKind(dealt, 'charge');
      return outOf(made.filter(({ won }) => won).length, made.length, `of ${made.length}`);
    }),
    note: `Chargers made ${cost(charges)}, and suffered ${takeDownsIn(ofKind(all, 'repulse'))}.`,
  };
  const watched: Fact = {
    id: 'watches',
    title: 'Take-downs from watch',
    figures: each(({ dealt }) => {
      const fired = ofKind(dealt, 'watch');
      return outOf(takeDownsIn(fired), fired.length, `in ${counted(fired.length, 'attack')}`);
    }),
    note: `${counted(watches.length, 'watch', 'watches')} fired on an enemy on the move.`,
  };

  // The tactics that felled the most fighters come first.
  const tactics = (
    [
      [cover, shots.length, inTheOpen(all)],
      [charged, charges.length, ofKind(all, 'charge', 'repulse')],
      [watched, watches.length, watches],
    ] as const
  )
    .filter(([, tried]) => tried)
    .sort((a, b) => takeDownsIn(b[2]) - takeDownsIn(a[2]))
    .map(([fact]) => fact);
  return [...first, takeDowns, ...(fairDice ? [luck] : []), ...tactics].slice(0, MAX_FACTS);
}
