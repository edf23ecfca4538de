import { oncePer } from '../../../content/oncePer';
import type { Attack } from '../../../rules/steps/attack';
import type { Steps } from '../../../rules/steps/coreSteps';

/** A `steps` hook that puts a step before another. Equal lists are one object, since odds are remembered by it. */
export function before(id: string, step: Attack['steps'][number]) {
  const adding = oncePer((steps: Steps['attack']) => steps.flatMap((each) => (each.id === id ? [step, each] : each)));
  return (steps: Steps): Steps => (steps.attack.includes(step) ? steps : { ...steps, attack: adding(steps.attack) });
}
