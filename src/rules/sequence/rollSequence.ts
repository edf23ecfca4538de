import { type Dice, rollMany } from '../dice';
import { highestFirst } from '../throws';
import { nextMove, type Plan, type StepResult, type StepRoll } from './sequence';

export type Witness = (roll: StepRoll, faces: number[], result: StepResult<unknown>) => void;

/** Runs a sequence with real dice, and tells the witness of every roll. */
export function rollSequence<State>(plan: Plan<State>, start: State, dice: Dice, witness: Witness): State {
  let state = start;
  for (let move = nextMove(plan, state); move; move = nextMove(plan, state)) {
    if ('inner' in move) state = move.resume(rollSequence(move.inner, move.start, dice, witness));
    else {
      const faces = rollMany(dice, move.roll.dice, move.roll.sides ?? 6);
      const result = move.resolve(highestFirst(faces));
      witness(move.roll, faces, result);
      state = result.state;
    }
  }
  return state;
}
