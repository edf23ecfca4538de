// What a series of battles adds up to. The order of the bouts makes no difference.
import { groupedBy } from '../../content/groupedBy';
import { sum } from '../../rules/dice';
import type { Bout } from './bout';

/** A share that was seen, and the 95% confidence interval of the chance behind it. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
}

const Z_95 = 1.959964;

/** Wilson's score interval, which stays sound for few trials and for shares near 0 or 1. */
export function wilson(count: number, trials: number): Rate {
  const squared = Z_95 * Z_95;
  const middle = (count + squared / 2) / (trials + squared);
  const reach = (Z_95 * Math.sqrt((count * (trials - count)) / trials + squared / 4)) / (trials + squared);
  return { rate: count / trials, low: count ? middle - reach : 0, high: count < trials ? middle + reach : 1 };
}

/** There must be at least one bout. */
export function summariseBouts(bouts: readonly Bout[], teams = 2) {
  const battles = bouts.length;
  const rounds = bouts.map((bout) => bout.rounds).sort((a, b) => a - b);
  const won = (by: Bout['winner']) => bouts.filter(({ winner }) => winner === by).length;
  const wins = Array.from({ length: teams }, (_, team) => won(team));
  return {
    battles,
    wins,
    draws: won(null),
    winRates: wins.map((count) => wilson(count, battles)),
    meanRounds: sum(rounds) / battles,
    medianRounds: (rounds[(battles - 1) >> 1] + rounds[battles >> 1]) / 2,
    lengths: Array.from(
      groupedBy(rounds, (count) => count),
      ([count, { length }]) => ({ rounds: count, battles: length }),
    ),
    activations: sum(bouts.map(({ activations }) => activations)),
  };
}
export type Summary = ReturnType<typeof summariseBouts>;

/** For each of a side's members, the share of battles that it ended Out of Action. */
export function chancesOfGoingOut(bouts: readonly Bout[], side: number, members: number) {
  const counts = Array<number>(members).fill(0);
  for (const { out } of bouts) for (const place of out[side]) counts[place]++;
  return counts.map((count) => count / bouts.length);
}
