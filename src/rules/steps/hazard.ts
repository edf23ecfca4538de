// What a weapon may do to its own user whenever it owes an ammo roll, whether or not that roll is then made.
import type { Body } from '../body';
import type { Plan } from '../sequence/sequence';

export interface HazardState {
  body: Body;
  /** How many times the weapon has yet to be risked. */
  owed: number;
  /** The hazard's own account of how far it has got. */
  stage: string;
  /** The name of what has gone wrong, if anything has. */
  outcome: string;
  ruined: boolean;
}

export type Hazard = Plan<HazardState>;

/** Stays due in an attack's ending, followed by the outcome. */
export const RISKED = 'risked ';

/** Stays due in an ending whose attacker no longer has the weapon. */
export const RUINED = 'ruined';

export const outcomeIn = (due: readonly string[]) => due.find((name) => name.startsWith(RISKED))?.slice(RISKED.length);
