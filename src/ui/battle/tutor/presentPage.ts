import { FREE_PLAY } from '../../../tutorial/ending';
import { stepAt } from '../../../tutorial/progress';
import type { Card, Step } from '../../../tutorial/step';
import type { Bridge } from '../context';
import type { Tutor } from './Tutor';

export interface Page {
  step: Step | undefined;
  card: Card;
  /** What the game is waiting for, if anything. */
  awaits?: 'reading' | 'order';
}

/** Undefined while the last card should stay up, because what it told of is still happening. */
export function presentPage({ session, helm }: Bridge, tutor: Tutor): Page | undefined {
  const [world, busy, latest] = [session.world.value, session.busy.value, tutor.latest.value];
  const step = busy && latest ? latest.step : stepAt(world, session.events);
  if (!step) return { step, card: FREE_PLAY };
  if (step.caption) return { step, card: step.caption };
  if (busy && !tutor.release.value) return undefined;
  const note = tutor.noteIn(step);
  if (note) return { step, card: note, awaits: 'reading' };
  if (!step.task) return undefined;
  const { ask, picked } = step.task;
  const { action, target } = helm.intent.value;
  const ready = picked?.intent.action === action && picked.intent.target === target;
  return { step, card: ready ? picked : ask, awaits: 'order' };
}
