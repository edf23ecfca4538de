// What one point of damage does.
import { type Body, marked, spending, takenOut, withFleshWound } from '../body';
import type { Threshold } from '../roll';

/** A trait that works once a battle. */
export interface Once {
  trait: string;
  cause: string;
}

export interface Injuries {
  fleshWoundLimit: number;
  /** The injury roll that takes the victim Out of Action; 1 needs no roll. */
  out: Threshold;
  /** A mark that comes with going Down. */
  downMark: string | undefined;
  /** Makes the first injury roll a flesh wound on this or less. */
  cushion: (Once & { upTo: number }) | undefined;
  /** Makes the first Out of Action result a flesh wound. */
  reprieve: Once | undefined;
  /** The highest injury roll that is a flesh wound, where that is not 1. */
  grazesUpTo: number | undefined;
  /** It goes straight to the injury, however many wounds are left. */
  outright: true | undefined;
}

interface Injury {
  body: Body;
  verdict: 'woundLost' | 'fleshWound' | 'down' | 'out';
  cause?: string;
}

export const unspent = <Rule extends Once>(body: Body, rule?: Rule) =>
  rule && !body.spent.includes(rule.trait) ? rule : undefined;

/** `face` is undefined where no die is rolled. */
export function injure(before: Body, injuries: Injuries, face: number | undefined): Injury {
  if (before.wounds > 1 && !injuries.outright)
    return { body: { ...before, wounds: before.wounds - 1 }, verdict: 'woundLost' };
  const { fleshWoundLimit, out, downMark } = injuries;
  const grazed = (body: Body, cause?: string): Injury => ({
    body: withFleshWound(body, fleshWoundLimit),
    verdict: 'fleshWound',
    cause,
  });
  const cushion = face ? unspent(before, injuries.cushion) : undefined;
  const body = cushion ? spending(before, cushion.trait) : before;
  if (face && cushion && face <= cushion.upTo) return grazed(body, cushion.cause);
  if (!face || face >= out.need) {
    const reprieve = unspent(body, injuries.reprieve);
    return reprieve ? grazed(spending(body, reprieve.trait), reprieve.cause) : { body: takenOut(body), verdict: 'out' };
  }
  if (face <= (injuries.grazesUpTo ?? 1)) return grazed(body);
  return { body: { ...(downMark ? marked(body, downMark) : body), state: 'down', wounds: 0 }, verdict: 'down' };
}
