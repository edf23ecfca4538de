// A whole attack: a volley or a fight, then a fall from a ledge, then ammo rolls.
import { type Body, takenOut } from '../body';
import type { Threshold } from '../roll';
import {
  ATTACKER,
  opponentOf,
  type Pair,
  type Role,
  runInner,
  type Step,
  TARGET,
  withRole,
} from '../sequence/sequence';
import { meets } from '../tests';
import { AIM_START, type Aim } from './aim';
import { CONTEST_START, type Contest } from './contest';
import type { Flurry } from './flurry';
import { landStrike, type Strike } from './strike';

export interface Party {
  body: Body;
  /** The weapon that may run out, by its place in the fighter's list. */
  ammo: { slot: number; cause: string; threshold: Threshold } | undefined;
}

export interface Volley {
  shots: number;
  aim: Aim;
  strike: Strike;
  /** Replaces `strike` on a natural 6. */
  critical: Strike | undefined;
}

/** A drop that the target may go over. */
export interface Ledge {
  /** Undefined for a jump. */
  footing: Threshold | undefined;
  /** Any hit forces the test, not only going Down. */
  onAnyHit: boolean;
  /** Undefined for a pit. */
  landing: Strike | undefined;
}

export interface Attack {
  steps: readonly Step<Attack, AttackState>[];
  parties: Pair<Party>;
  volley: Volley | undefined;
  fight: { contest: Contest; flurries: Pair<Flurry> } | undefined;
  ledge: Ledge | undefined;
}

export interface AttackState {
  bodies: Pair<Body>;
  shotsLeft: number;
  /** A hit that has yet to be worked out. */
  landed: 'strike' | 'critical' | null;
  /** As in a contest: null before it, and 0 once the winner's hits are dealt. */
  margin: number | null;
  footing: 'steady' | 'rocked' | 'kept' | 'slipped' | 'fell';
  ammoRolls: Pair<number>;
  jammed: Pair<boolean>;
}

export const startOf = ({ parties, volley, ledge }: Attack): AttackState => ({
  bodies: [parties[ATTACKER].body, parties[TARGET].body],
  shotsLeft: volley?.shots ?? 0,
  landed: null,
  margin: null,
  footing: ledge && !ledge.footing ? 'slipped' : 'steady',
  ammoRolls: [0, 0],
  jammed: [false, false],
});

const withBody = (state: AttackState, role: Role, body: Body): AttackState => ({
  ...state,
  bodies: withRole(state.bodies, role, body),
});

const ammoStep = (by: Role): Attack['steps'][number] => ({
  id: `ammo${by}`,
  move({ parties }, state) {
    const { ammo } = parties[by];
    if (!ammo || !state.ammoRolls[by] || state.bodies[by].state === 'out') return;
    const owing = (rolls: number) => ({ ...state, ammoRolls: withRole(state.ammoRolls, by, rolls) });
    return {
      roll: { purpose: 'ammo', by, dice: 1, threshold: ammo.threshold, cause: ammo.cause },
      resolve: (faces) =>
        meets(ammo.threshold, faces)
          ? { state: owing(state.ammoRolls[by] - 1), verdict: 'pass' }
          : {
              state: { ...owing(0), jammed: withRole(state.jammed, by, true) },
              verdict: 'fail',
              effect: { on: by, jams: ammo.slot },
            },
    };
  },
});

export const ATTACK_STEPS: Attack['steps'] = [
  {
    id: 'land',
    move({ volley }, state) {
      const strike = state.landed && volley?.[state.landed];
      if (strike)
        return landStrike(strike, state.bodies[TARGET], (body) => withBody({ ...state, landed: null }, TARGET, body));
    },
  },
  {
    id: 'shoot',
    move: ({ volley, ledge }, state) =>
      volley &&
      state.shotsLeft > 0 &&
      runInner(
        volley.aim,
        AIM_START,
        ({ hits, naturalSix }): AttackState => ({
          ...state,
          shotsLeft: state.shotsLeft - 1,
          landed: hits ? (naturalSix && volley.critical ? 'critical' : 'strike') : null,
          footing: hits && ledge?.onAnyHit ? 'rocked' : state.footing,
          ammoRolls: withRole(state.ammoRolls, ATTACKER, state.ammoRolls[ATTACKER] + Number(naturalSix)),
        }),
      ),
  },
  {
    id: 'contest',
    move: ({ fight, parties }, state) =>
      fight &&
      state.margin === null &&
      runInner(fight.contest, CONTEST_START, ({ margin, fumbled }): AttackState => {
        const owed = (role: Role) => (fumbled[role] && parties[role].ammo ? 1 : 0);
        return { ...state, margin, ammoRolls: [owed(ATTACKER), owed(TARGET)] };
      }),
  },
  {
    id: 'flurry',
    move({ fight }, state) {
      if (!fight || !state.margin) return;
      const winner = state.margin > 0 ? ATTACKER : TARGET;
      const loser = opponentOf(winner);
      const start = { body: state.bodies[loser], hits: Math.abs(state.margin), nextWeapon: 0 };
      return runInner(fight.flurries[winner], start, ({ body }) => withBody({ ...state, margin: 0 }, loser, body));
    },
  },
  {
    id: 'footing',
    move({ ledge }, state) {
      const threshold = ledge?.footing;
      const stance = state.bodies[TARGET].state;
      const teeters =
        stance !== 'out' && (state.footing === 'rocked' || (state.footing === 'steady' && stance === 'down'));
      if (!threshold || !teeters) return;
      return {
        roll: { purpose: 'footing', by: TARGET, dice: 1, threshold },
        resolve: (faces) =>
          meets(threshold, faces)
            ? { state: { ...state, footing: 'kept' }, verdict: 'pass' }
            : { state: { ...state, footing: 'slipped' }, verdict: 'fail', effect: { on: TARGET, falls: true } },
      };
    },
  },
  {
    id: 'fall',
    move({ ledge }, state) {
      if (state.footing !== 'slipped') return;
      const landWith = (body: Body) => withBody({ ...state, footing: 'fell' }, TARGET, body);
      if (ledge?.landing) return landStrike(ledge.landing, state.bodies[TARGET], landWith);
      const body = takenOut(state.bodies[TARGET]);
      return {
        roll: { purpose: 'pit', by: TARGET, dice: 0 },
        resolve: () => ({ state: landWith(body), verdict: 'out', effect: { on: TARGET, body } }),
      };
    },
  },
  ammoStep(ATTACKER),
  ammoStep(TARGET),
];
