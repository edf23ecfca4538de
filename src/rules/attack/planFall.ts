import type { Modifier } from '../roll';
import { TARGET } from '../sequence/sequence';
import type { Attack, Ledge } from '../steps/attack';
import type { Steps } from '../steps/coreSteps';
import { type AttackContext, type Combatant, stepsFor } from './hooks';
import { bystander } from './planAmmo';
import { plainStrike, planStrike } from './planStrike';
import { planTest } from './planTest';

/** In storeys. */
export type Depth = number | 'pit';

/** A drop with no test to stay out of it. */
export function plunge(context: AttackContext, steps: Steps, faller: Combatant, depth: Depth, hurled = false): Ledge {
  const draft = depth !== 'pit' && { hurled, ...plainStrike('fall', 'The fall', 2 * depth + 1) };
  return {
    footing: undefined,
    onAnyHit: false,
    landing: draft ? planStrike(context, steps, draft, faller, TARGET) : undefined,
  };
}

export function ledgeOf(
  context: AttackContext,
  steps: Steps,
  target: Combatant,
  depth: Depth | undefined,
  knockBack?: Modifier,
): Ledge | undefined {
  if (!depth || target.body.state !== 'standing') return;
  return {
    ...plunge(context, steps, target, depth),
    footing: planTest(context, target, 'i', 'footing', knockBack ? [knockBack] : []),
    onAnyHit: Boolean(knockBack),
  };
}

/** A jump is an attack with nobody behind it; the jumper is its target. */
export function planFall(context: AttackContext, faller: Combatant, depth: Depth): Attack {
  const steps = stepsFor(context, [faller]);
  return {
    steps: steps.attack,
    parties: [bystander(faller), bystander(faller)],
    ledge: plunge(context, steps, faller, depth),
  };
}
