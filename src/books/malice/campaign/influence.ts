// A gang's standing with its patron, and the wage that comes of it.

import { tell, thrones } from '../../../campaign/journal';
import { pay } from '../../../campaign/ledger';
import { holdingsOf } from '../../../campaign/map/territories';
import type { Gang } from '../../../campaign/state/gang';
import type { Fight } from '../../../campaign/state/waiting';
import { addTally, type Game, gangOf, type Step } from '../../../campaign/step';
import { signed } from '../../../content/words';

export const INFLUENCE = { start: 20, territory: 2, victory: 1, overRival: 2, defeat: -1, most: 100 };
/** The book's local currency to a throne. */
export const CURRENCY_A_THRONE = 4;

/** The most influence of each tier, and what it is multiplied by. */
const TIERS = [
  [40, 3],
  [60, 4],
  [70, 5],
  [80, 8],
  [90, 10],
  [100, 20],
];

export function influenceOf(game: Game, { id, tallies }: Gang) {
  const total = INFLUENCE.start + INFLUENCE.territory * holdingsOf(game, id).length + (tallies.influence ?? 0);
  return Math.max(0, Math.min(INFLUENCE.most, total));
}

export const localWage = (influence: number) => influence * (TIERS.find(([most]) => influence <= most)?.[1] ?? 0);

/** No patron pays an outlaw. */
export const wageOf = (game: Game, gang: Gang) =>
  gang.outlaw ? 0 : Math.round(localWage(influenceOf(game, gang)) / CURRENCY_A_THRONE);

export function payWage(step: Step, gang: Gang) {
  const wage = wageOf(step, gang);
  pay(step, null, gang.id, wage, 'Patron’s wage');
  if (wage)
    tell(step, { gang: gang.id }, `The patron pays ${thrones(wage)}, for influence ${influenceOf(step, gang)}.`);
}

export function judgeFight(step: Step, { id, sides, scenario }: Fight, winner: number | null) {
  if (winner === null || scenario === 'training-day' || sides[0].gang === sides[1].gang) return;
  for (const [place, side] of sides.entries()) {
    if (!side.gang) continue;
    const gang = gangOf(step, side.gang);
    const prize = sides[1 - place].gang ? INFLUENCE.overRival : INFLUENCE.victory;
    const change = place === winner ? prize : INFLUENCE.defeat;
    addTally(gang, 'influence', change);
    tell(step, { gang: gang.id, fight: id }, `Influence ${signed(change)}, to ${influenceOf(step, gang)}.`);
  }
}
