// The hits of a fight's winner, which alternate between its weapons.
import { type Body, takenOut } from '../body';
import { opponentOf, type Step } from '../sequence/sequence';
import { landStrike, type Strike } from './strike';

export interface Flurry {
  steps: readonly Step<Flurry, FlurryState>[];
  strikes: readonly Strike[];
  /** Whether a loser who is Down goes Out of Action. */
  finishes: boolean;
}

export interface FlurryState {
  /** The loser's. */
  body: Body;
  hits: number;
  nextWeapon: number;
}

export const FLURRY_STEPS: Flurry['steps'] = [
  {
    id: 'blow',
    move: ({ strikes }, { body, hits, nextWeapon }) =>
      hits > 0 &&
      landStrike(strikes[nextWeapon], body, (hurt) => ({
        body: hurt,
        hits: hits - 1,
        nextWeapon: (nextWeapon + 1) % strikes.length,
      })),
  },
  {
    id: 'finish',
    move({ finishes, strikes: [{ victim }] }, state) {
      if (!finishes || state.body.state !== 'down') return;
      const body = takenOut(state.body);
      return {
        roll: { purpose: 'finish', by: opponentOf(victim), dice: 0 },
        resolve: () => ({ state: { ...state, body }, verdict: 'out', effect: { on: victim, body } }),
      };
    },
  },
];
