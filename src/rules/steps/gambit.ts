import { tryFor } from '../sequence/moves';
import { opponentOf } from '../sequence/sequence';
import { type Attack, type Gambit, having, runWithin } from './attack';

/** These are the only steps of an attack that has a gambit. */
export const GAMBIT_STEPS: Attack['steps'] = [
  {
    id: 'gambit',
    move({ gambit }, state) {
      const { by, cause, threshold, dice, drops, ...fights } = gambit as Gambit;
      const [next] = state.due;
      if (next === 'pass' || next === 'fail') return runWithin(fights[next], having(state, next));
      if (!next) return;
      const rival = opponentOf(by);
      return tryFor(
        { purpose: 'gambit', by, threshold, cause, dice },
        {
          state: having(state, next, 'pass'),
          effect: drops === undefined ? undefined : { on: rival, loses: { slot: drops, how: 'dropped' } },
        },
        { state: having(state, next, 'fail') },
      );
    },
  },
];
