import { offer } from '../../../campaign/choices';
import { effect } from '../../../campaign/effects/run';
import { worded } from '../../../campaign/journal';
import type { Scope } from '../../../campaign/state/effect';
import { type Option, optionSchema } from '../../../campaign/state/waiting';
import type { Step } from '../../../campaign/step';
import { z } from '../../../content/zod';

/** A choice may be met days later, away from the journal, so it opens with the row that led to it. */
export function ask(step: Step, scope: Scope, question: string, options: readonly Option[]) {
  const scene = step.campaign.journal.findLast(({ roll }) => roll?.row)?.text ?? '';
  offer(step, scope, `${scene} ${worded(step, scope, question)}`.trim(), options);
}

export const ASKING_EFFECTS = {
  ask: effect({ prompt: z.string(), options: z.array(optionSchema).min(2) }, (step, scope, { prompt, options }) =>
    ask(step, scope, prompt, options),
  ),
};
