import type { FighterId } from '../battle/world';
import type { Cell } from '../board/terrain';
import { WEIGHTS, type Weights } from './weights';

/** All that one level of play has of its own. The planner is the same for each. */
export interface Judgement {
  weights: Weights;
  /** How much harm to this fighter counts. */
  priorityOf(id: FighterId): number;
  /** Harm that awaits in a cell, beyond what the enemy could do from where they stand; or one enemy's part of it. */
  perilAt(cell: Cell, gunfire?: number, enemy?: FighterId): number;
  /** The attack that a cell promises for the next activation, with a walk or a charge first. */
  prospectAt(cell: Cell): number;
}

export const SOUND: Judgement = { weights: WEIGHTS, priorityOf: () => 1, perilAt: () => 0, prospectAt: () => 0 };
