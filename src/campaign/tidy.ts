import { tidyChoices } from './choices';
import { tidyFights } from './fights/fights';
import { seeToEndings } from './gangs/ending';
import { seeToSuccession } from './gangs/leadership';
import type { Step } from './step';

/** What follows from any command. */
export function tidy(step: Step) {
  tidyChoices(step);
  seeToEndings(step);
  tidyFights(step);
  for (const gang of step.campaign.gangs) if (!gang.fallen) seeToSuccession(step, gang);
  tidyChoices(step);
  seeToEndings(step);
}
