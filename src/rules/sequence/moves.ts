// The two commonest shapes of move.
import { isCertain, type Purpose, type Threshold } from '../roll';
import { meets } from '../tests';
import type { Effect, Move, Role, StepResult } from './sequence';

type Sequel<State> = Omit<StepResult<State>, 'verdict'>;

/** One die against a number, or no die if it is certain. */
export const tryFor = <State>(
  roll: { purpose: Purpose; by: Role; threshold: Threshold; cause?: string; dice?: number },
  pass: Sequel<State>,
  fail: Sequel<State>,
): Move<State> => ({
  roll: { ...roll, dice: isCertain(roll.threshold) ? 0 : (roll.dice ?? Number(roll.threshold.need <= 6)) },
  resolve: (faces) => (meets(roll.threshold, faces) ? { ...pass, verdict: 'pass' } : { ...fail, verdict: 'fail' }),
});

/** Something that happens with no roll. */
export const happen = <State>(state: State, effect: Effect): Move<State> => ({
  roll: { purpose: 'gambit', by: effect.on, dice: 0, silent: true },
  resolve: () => ({ state, verdict: 'pass', effect }),
});
