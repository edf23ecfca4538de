import { throwFor } from '../tests';
import { highestFirst } from '../throws';
import { nextMove, type Plan, type StepResult, type StepRoll } from './sequence';

export type Cast = (roll: StepRoll) => number[];
export type Witness = (roll: StepRoll, faces: number[], result: StepResult<unknown>) => void;

/** Runs a sequence with real dice, and tells the witness of every roll. */
export function rollSequence<State>(plan: Plan<State>, start: State, cast: Cast, witness: Witness): State {
  let state = start;
  for (let move = nextMove(plan, state); move; move = nextMove(plan, state)) {
    if ('inner' in move) state = move.resume(rollSequence(move.inner, move.start, cast, witness));
    else {
      const { roll } = move;
      const faces = throwFor(
        roll,
        () => cast(roll),
        (failed) => witness(roll, failed, { state, verdict: 'reroll' }),
      );
      const result = move.resolve(highestFirst(faces));
      witness(roll, faces, result);
      state = result.state;
    }
  }
  return state;
}
