import { announce } from '../journal';
import { handOver, holdingsOf } from '../map/territories';
import { leave } from '../members/harm';
import { captivesOf, gangersOf, rosterOf } from '../members/queries';
import type { Gang } from '../state/gang';
import { gangOf, insist, memberOf, type Step } from '../step';
import { release } from './captives';

/** A gang with no territory breaks up after so many ends of the week. */
export const HOMELESS_WEEKS = 3;

export function endCampaign(step: Step, won: boolean, text: string) {
  const { campaign } = step;
  if (campaign.ending) return;
  campaign.ending = { won, day: campaign.day, text, playsOn: false };
  announce(step, text, { tone: won ? 'good' : 'dire', notable: true });
}

/** Its territories lie open to be found again. */
export function disband(step: Step, gang: Gang) {
  const { campaign } = step;
  gang.fallen = true;
  gang.base = null;
  for (const captive of captivesOf(step, gang.id)) release(step, captive, 'walks out of an empty lock-up');
  for (const member of rosterOf(step, gang.id)) leave(member, 'gone');
  for (const territory of holdingsOf(step, gang.id)) handOver(step, territory, null);
  campaign.plans = campaign.plans.filter((plan) => plan.gang !== gang.id && plan.foe !== gang.id);
}

function fall(step: Step, gang: Gang, how: string) {
  disband(step, gang);
  announce(step, `The ${gang.name} are finished: ${how}.`, {
    gang: gang.id,
    tone: 'dire',
    notable: true,
    ...(!gang.noticed && { seenBy: [gang.id] }),
  });
}

export function seeToEndings(step: Step) {
  const { campaign } = step;
  const stavos = memberOf(step, campaign.nemesis);
  const captor = stavos.captivity && gangOf(step, stavos.captivity.by);
  if (captor?.survivors) endCampaign(step, true, `Stavos Grimm is in chains, and the ${captor.name} hold the key.`);
  if (stavos.fate === 'dead') endCampaign(step, true, 'Stavos Grimm is dead. Double-tap Trix is avenged.');
  for (const gang of campaign.gangs.filter(({ fallen }) => !fallen)) {
    // A GM's players may yet be ransomed or let go.
    const isHeld =
      campaign.mode === 'gm' &&
      !gang.computer &&
      campaign.members.some((each) => each.gang === gang.id && each.captivity);
    if (!gangersOf(step, gang.id).length && !isHeld) fall(step, gang, 'nobody is left alive and free');
    else if (gang.survivors && gang.tallies.homeless >= HOMELESS_WEEKS)
      fall(step, gang, 'with no roof and no income, they have drifted apart');
  }
  if (!campaign.gangs.some(({ survivors, fallen }) => survivors && !fallen))
    endCampaign(step, false, 'The last of the survivors is gone, and Stavos Grimm sleeps well.');
}

export function playOn({ campaign }: Step) {
  insist(campaign.ending, 'The campaign is not over.');
  campaign.ending = { ...campaign.ending, playsOn: true };
}
