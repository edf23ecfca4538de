import type { Attack } from '../../../rules/steps/attack';
import type { Steps } from '../../../rules/steps/coreSteps';

/** A `steps` hook that puts a step before another. Equal lists are one object, since odds are remembered by it. */
export function before(id: string, step: Attack['steps'][number]) {
  const made = new WeakMap<Steps['attack'], Steps['attack']>();
  return (steps: Steps): Steps => {
    if (steps.attack.includes(step)) return steps;
    const attack = made.get(steps.attack) ?? steps.attack.flatMap((each) => (each.id === id ? [step, each] : each));
    made.set(steps.attack, attack);
    return { ...steps, attack };
  };
}
