// The hits of a fight's winner, which alternate between its weapons.
import { type Body, takenOut } from '../body';
import { opponentOf, type Step } from '../sequence/sequence';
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
  nextWeapon: number;
  bonusDue: boolean;
}

export const FLURRY_STEPS: Flurry['steps'] = [
  {
    id: 'blow',
    move: ({ strikes }, { body, hits, nextWeapon, bonusDue }) =>
      hits > 0 &&
      landStrike(strikes[nextWeapon], body, (hurt) => ({
        body: hurt,
        hits: hits - 1,
        nextWeapon: (nextWeapon + 1) % strikes.length,
        bonusDue,
      })),
  },
  {
    id: 'bonus',
    move: ({ bonus }, state) =>
      bonus && state.bonusDue && landStrike(bonus, state.body, (body) => ({ ...state, body, bonusDue: false })),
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
