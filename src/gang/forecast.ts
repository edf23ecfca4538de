// Who is likelier to win, from a model of simulated battles. Prices alone miss what a fighter is good for, which gangs
// suit each other, and which grow stronger in numbers. `npm run forecast` fits the figures.
import { sum } from '../rules/dice';
import type { Recruit } from './muster';

export interface Forecast {
  /** How fast a lead in might tells, in a battle of the usual size, and how much faster in a larger one. */
  slope: number;
  slopeGrowth: number;
  /** What a recruit is worth for each throne that it costs. One that is not listed is worth its cost. */
  might: Record<string, number>;
  /** By gang: what it gains in a larger battle, and against each other gang. */
  growth: Record<string, number>;
  edge: Record<string, Record<string, number>>;
}

export interface Force {
  gang: string;
  cost: number;
  might: number;
}

/** Both sides together. */
const USUAL_COST = 2800;

export const recruitKey = (profile: string, variant: string) => (variant ? `${profile}: ${variant}` : profile);

export const forceOf = ({ might }: Forecast, gang: string, roster: readonly Recruit[]): Force => ({
  gang,
  cost: sum(roster.map(({ cost }) => cost)),
  might: sum(roster.map(({ profile, variant, cost }) => cost * (might[recruitKey(profile.id, variant.name)] ?? 1))),
});

/** Close to the logarithm of their ratio, which differs between JavaScript engines. */
export const gapBetween = (a: number, b: number) => (2 * (a - b)) / (a + b);

export const sizeOf = (a: Force, b: Force) => gapBetween(a.cost + b.cost, USUAL_COST);

/** The log-odds that the first beats the second. */
export function leadOf({ slope, slopeGrowth, growth, edge }: Forecast, a: Force, b: Force) {
  const size = sizeOf(a, b);
  const grown = size * ((growth[a.gang] ?? 0) - (growth[b.gang] ?? 0));
  const suited = (edge[a.gang]?.[b.gang] ?? 0) - (edge[b.gang]?.[a.gang] ?? 0);
  return (slope + slopeGrowth * size) * gapBetween(a.might, b.might) + grown + suited;
}
