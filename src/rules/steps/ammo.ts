// The ammo rolls that one weapon owes, the ways out of a failure, and the explosion that may follow.
import { type Body, spending, timesSpent } from '../body';
import type { Threshold } from '../roll';
import { tryFor } from '../sequence/moves';
import type { Effect, Role, Step } from '../sequence/sequence';
import { landStrike, type Strike } from './strike';

export interface Magazine {
  steps: readonly Step<Magazine, AmmoState>[];
  by: Role;
  slot: number;
  cause: string;
  threshold: Threshold;
  /** Rolls that cancel a failure. They are free, so they are tried before a spare. */
  mends: readonly Threshold[];
  /** Each re-rolls one failure, and is then noted in the body under `key`. */
  spares: { key: string; count: number; threshold: Threshold } | undefined;
  explosion: Strike | undefined;
  /** For each one owed, where that is not 1. */
  rolls?: number;
}

export interface AmmoState {
  body: Body;
  owed: number;
  /** How many attempts at the present roll have failed. */
  failures: number;
  dry: boolean;
}

const hasSpare = ({ spares }: Magazine, body: Body) =>
  spares !== undefined && timesSpent(body, spares.key) < spares.count;

export const AMMO_STEPS: Magazine['steps'] = [
  {
    id: 'ammo',
    move(magazine, state) {
      if (!state.owed || state.dry) return;
      const { by, slot, cause, mends, spares, explosion } = magazine;
      const attempts = [magazine.threshold, ...mends];
      const spare = state.failures === attempts.length ? spares : undefined;
      const body = spare ? spending(state.body, spare.key) : state.body;
      const using = spare && { on: by, body };
      const last = spare || (state.failures === attempts.length - 1 && !hasSpare(magazine, body));
      const ruin: Effect = explosion ? { on: by, loses: { slot, how: 'exploded' } } : { on: by, jams: slot };
      return tryFor<AmmoState>(
        {
          purpose: state.failures && !spare ? 'mend' : 'ammo',
          by,
          threshold: spare?.threshold ?? attempts[state.failures],
          cause,
        },
        { state: { body, owed: state.owed - 1, failures: 0, dry: false }, effect: using },
        last
          ? { state: { body, owed: Number(Boolean(explosion)), failures: 0, dry: true }, effect: { ...using, ...ruin } }
          : { state: { ...state, failures: state.failures + 1 } },
      );
    },
  },
  {
    id: 'explode',
    move: ({ explosion }, state) =>
      explosion && state.owed > 0 && landStrike(explosion, state.body, (body) => ({ ...state, body, owed: 0 })),
  },
];
