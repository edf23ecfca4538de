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

export interface Hazard extends Plan<HazardState> {
  /** The outcome in which the weapon's template goes off on its user. */
  burstsOn?: string;
}

/** Stays due in an attack's ending, followed by the outcome. */
export const RISKED = 'risked ';

/** Stays due in an ending whose attacker no longer has the weapon. */
export const RUINED = 'ruined';

/** A second pistol adds its own. */
export const risksIn = (due: readonly string[]) => due.filter((name) => name.startsWith(RISKED) && name !== RISKED);

export const outcomesIn = (due: readonly string[]) => risksIn(due).map((name) => name.slice(RISKED.length));

/** Empty if the weapon was risked and held. */
export const outcomeIn = (due: readonly string[]) => due.find((name) => name.startsWith(RISKED))?.slice(RISKED.length);
