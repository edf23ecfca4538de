// How a number of throws came out, among all the ways that they could have.
import { sum } from '../../../rules/dice';
import { type Cast, KINDS } from './casts';
import { added, NOTHING, type Spread } from './spread';

/** So that rolls of every kind can be added, a pass is worth the pips between a 1 and a 6. */
const PIPS_IN_A_PASS = 5;

export const isPips = ({ kind }: Pick<Cast, 'kind'>) => KINDS[kind].unit === 'pips';
const pipsIn = (cast: Cast) => (isPips(cast) ? 1 : PIPS_IN_A_PASS);

/** Rolled less expected, in passes. */
export const gainOf = (cast: Cast) => ((cast.rolled - cast.expected) * pipsIn(cast)) / PIPS_IN_A_PASS;

function spreadsOf(cast: Cast): Spread[] {
  const [{ faces, sides }] = cast.rolls;
  if (isPips(cast)) return faces.map(() => ({ lowest: 1, chances: new Float64Array(sides).fill(1 / sides) }));
  const chances = new Float64Array(PIPS_IN_A_PASS + 1);
  chances[0] = 1 - cast.expected;
  chances[PIPS_IN_A_PASS] = cast.expected;
  return [{ lowest: 0, chances }];
}

export interface Fortune {
  score: number;
  spread: Spread;
}

export const fortuneOf = (casts: readonly Cast[]): Fortune => ({
  score: sum(casts.map((cast) => cast.rolled * pipsIn(cast))),
  spread: casts.flatMap(spreadsOf).reduce(added, NOTHING),
});

/** The square of the usual distance between rolled and expected. */
export function varianceOf(cast: Cast) {
  const [{ faces, sides }] = cast.rolls;
  return isPips(cast) ? (faces.length * (sides * sides - 1)) / 12 : cast.expected * (1 - cast.expected);
}
