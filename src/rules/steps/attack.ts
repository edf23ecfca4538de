// The plan and the state of a whole attack between two fighters.

import type { Amount } from '../../content/amount';
import type { Body } from '../body';
import type { Threshold } from '../roll';
import { ATTACKER, type Pair, type Role, runInner, type Step, TARGET, withRole } from '../sequence/sequence';
import type { Aim } from './aim';
import type { Magazine } from './ammo';
import type { Contest } from './contest';
import type { Flurry } from './flurry';
import { type Hazard, risksIn } from './hazard';
import type { Strike } from './strike';
import { SUPPRESSED, type Suppression } from './suppression';

export interface Party {
  body: Body;
  /** The weapon that may run out. */
  ammo: Magazine | undefined;
}

/** A mark that any hit leaves on a standing target. */
export interface Affliction {
  mark: string;
  cause: string;
  /** The test that resists it. */
  test: Threshold | undefined;
  /** How many dice that takes, if not one. */
  dice?: number;
  /** A roll before it, which spares the target altogether. */
  ward?: Threshold;
  /** The mark left on one who passes. */
  lesser: string | undefined;
  /** A hit that comes with the mark. */
  strike: Strike | undefined;
}

export interface Volley {
  shots: Amount;
  /** A rolled number of shots is never lower. */
  fewest: number;
  /** Nor is it higher. */
  most?: number;
  suppression?: Suppression;
  /** Undefined when every shot hits. */
  aim: Aim | undefined;
  /** Its natural 6s are counted for ammo rolls. */
  owesAmmo: boolean;
  hitsPerShot: number;
  /** Further ordinary hits for a natural 6. */
  hitsPerSix: number;
  strike: Strike;
  /** Replaces `strike` on a natural 6. */
  critical: Strike | undefined;
  affliction: Affliction | undefined;
  /** A grenade of the target's that a hit may set off, and what it would do to its carrier. */
  cookOff: { slot: number; cause: string; blast: Attack } | undefined;
  /** A thrown weapon, which is gone if it hits. */
  forfeits: number | undefined;
  /** A second weapon's attack on the same target. */
  encore: { slot: number; attack: Attack } | undefined;
}

export interface Fight {
  contest: Contest;
  flurries: Pair<Flurry>;
  /** Hits that land whoever wins. */
  freeHits: readonly Strike[];
  /** By the side that is parried: its weapon that the parry may destroy. */
  brittle: Pair<{ slot: number; threshold: Threshold } | undefined>;
  /** A win by the attacker is one hit and a throw. */
  hurls: boolean;
  /** Sentences for the odds panel, about what the figures do not show. */
  remarks?: readonly string[];
}

/** A roll before a fight, which settles which of two fights it is. */
export interface Gambit {
  by: Role;
  cause: string;
  threshold: Threshold;
  dice?: number;
  /** The opponent's weapon that a pass knocks away. */
  drops: number | undefined;
  pass: Attack;
  fail: Attack;
}

/** A drop that the target may go over. */
export interface Ledge {
  /** Undefined for a jump or a throw. */
  footing: Threshold | undefined;
  /** Any hit forces the test, not only going Down. */
  onAnyHit: boolean;
  /** Undefined for a pit. */
  landing: Strike | undefined;
}

export interface Attack {
  steps: readonly Step<Attack, AttackState>[];
  parties: Pair<Party>;
  volley?: Volley;
  fight?: Fight;
  gambit?: Gambit;
  ledge?: Ledge;
  /** The attacker's. */
  hazard?: Hazard;
}

export interface AttackState {
  bodies: Pair<Body>;
  /** Null until their number is rolled. */
  shotsLeft: number | null;
  /** Hits that have yet to be worked out. */
  criticals: number;
  hits: number;
  /** As in a contest: null before it, and 0 once the winner's hits are dealt. */
  margin: number | null;
  footing: 'steady' | 'rocked' | 'kept' | 'slipped' | 'fell';
  ammoRolls: Pair<number>;
  jammed: Pair<boolean>;
  /** What is still to happen, by name. Few attacks have any, so they do not get fields of their own. */
  due: readonly string[];
}

const NOTHING: readonly string[] = [];

/** `owed` is the ammo rolls that the attacker brings from earlier shots. */
export const startOf = ({ parties, volley, fight, gambit, ledge }: Attack, owed = 0): AttackState => ({
  bodies: [parties[ATTACKER].body, parties[TARGET].body],
  shotsLeft: typeof volley?.shots === 'string' ? null : (volley?.shots ?? 0),
  criticals: 0,
  hits: 0,
  margin: null,
  footing: ledge && !ledge.footing && !fight ? 'slipped' : 'steady',
  ammoRolls: [owed, 0],
  jammed: [false, false],
  due: gambit ? ['gambit'] : volley?.encore ? ['draw'] : NOTHING,
});

/** Written out, because a spread here is slow, and a fold makes thousands. */
export const withBody = (state: AttackState, role: Role, body: Body): AttackState => ({
  bodies: withRole(state.bodies, role, body),
  shotsLeft: state.shotsLeft,
  criticals: state.criticals,
  hits: state.hits,
  margin: state.margin,
  footing: state.footing,
  ammoRolls: state.ammoRolls,
  jammed: state.jammed,
  due: state.due,
});

/** The state with one thing done, and any others now due. */
export const having = (state: AttackState, done: string, ...next: string[]): AttackState => ({
  ...state,
  due: [...state.due.filter((name) => name !== done), ...next],
});

/** Runs another attack between the same two, as they are now. */
export const runWithin = (inner: Attack, state: AttackState) =>
  runInner(
    inner,
    { ...startOf(inner), bodies: state.bodies, footing: state.footing },
    ({ bodies, footing, jammed, due }): AttackState => ({
      ...state,
      due: due.length ? [...state.due, ...(due.includes(SUPPRESSED) ? [SUPPRESSED] : []), ...risksIn(due)] : state.due,
      bodies,
      footing,
      jammed: [state.jammed[ATTACKER] || jammed[ATTACKER], state.jammed[TARGET] || jammed[TARGET]],
    }),
  );
