import { WALK, type World } from '../../battle/world';
import { walkingCosts } from '../../board/paths';
import type { Cell } from '../../board/terrain';
import type { Weights } from '../weights';

/** The most that being out of reach can count, so that one who is hopelessly far off still fights. */
const WORST_LAG = 2;

/** What it costs to end in a cell away from the prize ground, as the last round nears. */
export function latenessIn(
  { terrain, prize, terms, round }: World,
  weights: Weights,
  walk: number,
): (cell: Cell) => number {
  const roundsLeft = terms.roundLimit - round;
  const fields = roundsLeft < weights.lastRounds ? prize.map((cell) => walkingCosts(terrain, cell)) : [];
  const leisure = (1 + roundsLeft) * (1 + roundsLeft);
  const [pace, run] = [(weights.pace * walk) / WALK, 2 * walk];
  return (cell) => {
    let gap = Number.POSITIVE_INFINITY;
    for (const costs of fields) gap = Math.min(gap, costs[cell]);
    if (!Number.isFinite(gap)) return 0;
    const lag = Math.max(0, gap - pace * roundsLeft) / walk + Number(gap > run * roundsLeft);
    return (weights.prize * (Math.min(1, gap) + gap / run)) / leisure + weights.tooLate * Math.min(WORST_LAG, lag);
  };
}
