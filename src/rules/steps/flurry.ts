// The hits of a fight's winner, which alternate between its weapons.
import { type Body, takenOut } from '../body';
import { opponentOf, runInner, type Step } from '../sequence/sequence';
import { landStrike, type Strike } from './strike';

export interface Flurry {
  steps: readonly Step<Flurry, FlurryState>[];
  strikes: readonly Strike[];
  /** One more hit that any win scores. */
  bonus: Strike | undefined;
  /** Whether a loser who is Down goes Out of Action. */
  finishes: boolean;
}

export interface FlurryState {
  /** The loser's. */
  body: Body;
  hits: number;
  /** How many of them have been dealt. */
  dealt: number;
  /** What follows the last of them. */
  due: 'bonus' | 'finish' | 'nothing';
}

export const FLURRY_STEPS: Flurry['steps'] = [
  {
    // All but the last hit are a shorter flurry, whose odds every greater win then shares.
    id: 'earlierBlows',
    move: (flurry, { body, hits, dealt, due }) =>
      dealt < hits - 1 &&
      runInner<FlurryState, FlurryState>(flurry, { body, hits: hits - 1, dealt, due: 'nothing' }, (end) => ({
        body: end.body,
        hits,
        dealt: hits - 1,
        due,
      })),
  },
  {
    id: 'blow',
    move: ({ strikes }, { body, hits, dealt, due }) =>
      dealt < hits &&
      landStrike(strikes[dealt % strikes.length], body, (hurt) => ({ body: hurt, hits, dealt: hits, due })),
  },
  {
    id: 'bonus',
    move: ({ bonus }, state) =>
      bonus &&
      state.due === 'bonus' &&
      landStrike<FlurryState>(bonus, state.body, (body) => ({ ...state, body, due: 'finish' })),
  },
  {
    id: 'finish',
    move({ finishes, strikes: [{ victim }] }, state) {
      if (!finishes || state.due === 'nothing' || state.body.state !== 'down') return;
      const body = takenOut(state.body);
      return {
        roll: { purpose: 'finish', by: opponentOf(victim), dice: 0 },
        resolve: () => ({ state: { ...state, body }, verdict: 'out', effect: { on: victim, body } }),
      };
    },
  },
];
