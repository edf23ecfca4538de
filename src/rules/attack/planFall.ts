import { TARGET } from '../sequence/sequence';
import type { Attack } from '../steps/attack';
import type { Steps } from '../steps/coreSteps';
import { type AttackContext, type Combatant, stepsFor } from './hooks';
import { bareStrike, partyOf, planStrike } from './planStrike';

export const fallStrike = (context: AttackContext, steps: Steps, faller: Combatant, storeys: number) =>
  planStrike(context, steps, bareStrike('fall', 'The fall', 2 * storeys + 1), faller, TARGET);

/** A jump is an attack with nobody behind it; the jumper is its target. */
export function planFall(context: AttackContext, faller: Combatant, storeys: number): Attack {
  const steps = stepsFor(context, [faller]);
  return {
    steps: steps.attack,
    parties: [partyOf(faller), partyOf(faller)],
    volley: undefined,
    fight: undefined,
    ledge: { footing: undefined, onAnyHit: false, landing: fallStrike(context, steps, faller, storeys) },
  };
}
