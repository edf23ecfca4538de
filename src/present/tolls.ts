// A hit on a wound pool, in figures.
import { diceOf } from '../content/amount';
import { signed } from '../content/words';
import { sum } from '../rules/dice';
import type { Strike } from '../rules/steps/strike';
import { forceOf, pointsOf, type Toll, throwOfToll } from '../rules/steps/toll';
import { throwsOf } from '../rules/throws';

const term = (value: number) => (value ? signed(value) : '');

/** Such as `D6+1` or `(D6+9)×2D6−3`. */
export function tollText({ toll, damage }: Strike) {
  const { dice, adds, soak } = toll as Toll;
  if (damage === 1) return `${dice}${term(adds.value - soak.value)}`;
  return `${adds.value ? `(${dice}${term(adds.value)})` : dice}×${damage}${term(-soak.value)}`;
}

function outcomesOf({ toll, damage }: Strike) {
  const [first, second] = [throwOfToll(toll as Toll), diceOf(damage)];
  return throwsOf(first.dice, first.sides).flatMap((force) =>
    throwsOf(second.dice, second.sides).map((times) => ({
      points: pointsOf(toll as Toll, forceOf(toll as Toll, force.faces), sum(times.faces) + second.bonus),
      chance: force.chance * times.chance,
    })),
  );
}

/** That one damage roll takes anything at all. */
export const chanceToTell = (strike: Strike) =>
  1 - sum(outcomesOf(strike).map(({ points, chance }) => (points ? 0 : chance)));

export function spanText(strike: Strike) {
  const points = outcomesOf(strike).map((outcome) => outcome.points);
  return [...new Set([Math.min(...points), Math.max(...points)])].join('–');
}
