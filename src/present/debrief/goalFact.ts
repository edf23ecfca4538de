// How far each team came with its scenario, and who did the work.
import { nameOf } from '../../battle/queries/fighters';
import { roleOf, type Step, stepsOfGoal } from '../../battle/scenario/goals';
import type { World } from '../../battle/world';
import { gangTeamsOf, STEP_COUNTS } from '../report/goals';
import type { Deeds } from './deeds';
import type { Fact } from './facts';
import { featsOf } from './feats';

const MOST_NAMED = 2;
const shareOf = ({ have, need }: Step) => have / need;

/** Of each goal, the first step that is not met, or else the last. Of those, the one that came nearest. */
const nearestStep = (world: World, team: number) =>
  (roleOf(world, team)?.goals ?? [])
    .map((goal) => stepsOfGoal(world, team, goal))
    .map((steps) => steps.find((step) => shareOf(step) < 1) ?? steps[steps.length - 1])
    .sort((a, b) => shareOf(b) - shareOf(a))
    .at(0);

export function goalFact(world: World, deeds: readonly Deeds[]): Fact | undefined {
  const figures = gangTeamsOf(world).flatMap((team) => {
    const step = nearestStep(world, team);
    if (!step) return [];
    return {
      team,
      value: Math.min(step.have, step.need),
      whole: step.need,
      beside: `of ${step.need} ${STEP_COUNTS[step.what]}`,
    };
  });
  const doers = [...deeds.keys()]
    .filter((id) => deeds[id].feats.length)
    .sort((a, b) => deeds[b].feats.length - deeds[a].feats.length)
    .slice(0, MOST_NAMED)
    .map((id) => `${nameOf(world, id)} ${featsOf(deeds[id])[0]}.`);
  const note = doers.join(' ') || 'Nobody finished any of the work.';
  return figures.length ? { id: 'goal', title: 'The objective', figures, note } : undefined;
}
