import { JOBS, jobText, placeOfJob } from '../../../campaign/days/jobs';
import { PLANS, planText } from '../../../campaign/days/plans';
import { polished } from '../../../campaign/journal';
import { placeOf } from '../../../campaign/map/routes';
import { kindOf } from '../../../campaign/map/territories';
import type { Job } from '../../../campaign/state/member';
import { type Game, gangOf } from '../../../campaign/step';
import { capitalised } from '../../../content/words';
import { Icon } from '../../common/Icon';
import { PlanIcon } from '../parts/PlanIcon';
import { CampaignIcon } from '../pictures/CampaignIcon';
import type { Outlook } from './forecast';

function targetOf(game: Game, gang: string, job: Job) {
  if (job.kind === 'scout') return gangOf(game, job.gang).name;
  const territory = game.campaign.territories.find(({ id }) => 'territory' in job && id === job.territory);
  if (territory) return kindOf(game, territory).name;
  return job.kind === 'guard' ? 'The base' : placeOf(game, placeOfJob(game, gang, job)).name;
}

/** What a cell shows, and the sentence that it stands for. */
export function cellFor(game: Game, gang: string, day: Outlook) {
  if (day.is === 'absent')
    return { kind: 'absent', icon: <Icon name="end" />, name: 'Away', target: day.why, text: capitalised(day.why) };
  if (day.is === 'marching') {
    const { plan, strikes } = day;
    return {
      kind: 'plan',
      icon: strikes ? <PlanIcon kind={plan.kind} /> : <Icon name="move" />,
      name: strikes ? PLANS[plan.kind].name : 'On the way',
      target: placeOf(game, plan.place).name,
      text: `${strikes ? 'The day of' : 'On the way to'} ${polished(game, planText(game, plan))}`,
    };
  }
  const job = day.job ?? { kind: 'guard' };
  const [{ name }, text] = [JOBS[job.kind], polished(game, jobText(game, gang, job))];
  if (day.is !== 'walking')
    return { kind: job.kind, icon: <CampaignIcon name={job.kind} />, name, target: targetOf(game, gang, job), text };
  return {
    kind: job.kind,
    icon: <Icon name="move" />,
    name: 'On the way',
    target: `${name}: ${targetOf(game, gang, job)}`,
    text: `Gets as far as ${placeOf(game, day.place).name}. Still to do: ${text}`,
  };
}

export const CellFace = ({ icon, name, target }: ReturnType<typeof cellFor>) => (
  <>
    {icon}
    <span>
      <b class="clipped">{name}</b>
      <span class="clipped">{target}</span>
    </span>
  </>
);
