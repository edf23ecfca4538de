// The two commonest shapes of move.
import { isCertain, type Threshold } from '../roll';
import { meets } from '../tests';
import type { Effect, Move, StepResult, StepRoll } from './sequence';

type Sequel<State> = Omit<StepResult<State>, 'verdict'>;

/** One die against a number, or no die if it is certain. */
export const tryFor = <State>(
  {
    purpose,
    by,
    threshold,
    cause,
    dice,
  }: Pick<StepRoll, 'purpose' | 'by' | 'cause'> & { threshold: Threshold; dice?: number },
  pass: Sequel<State>,
  fail: Sequel<State>,
): Move<State> => ({
  roll: { purpose, by, threshold, cause, dice: isCertain(threshold) ? 0 : (dice ?? Number(threshold.need <= 6)) },
  resolve: (faces) => (meets(threshold, faces) ? { verdict: 'pass', ...pass } : { verdict: 'fail', ...fail }),
});

/** Something that happens with no roll. */
export const happen = <State>(state: State, effect: Effect): Move<State> => ({
  roll: { purpose: 'gambit', by: effect.on, dice: 0, silent: true },
  resolve: () => ({ state, verdict: 'pass', effect }),
});
