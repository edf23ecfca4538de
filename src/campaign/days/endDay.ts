import { groupedBy } from '../../content/groupedBy';
import { listed } from '../../content/words';
import { tell } from '../journal';
import { placeOf } from '../map/routes';
import { hasHands, isFighting, membersAmong, planFor, whyIdle } from '../members/queries';
import { weekdayOf } from '../state/campaign';
import type { Job, Member } from '../state/member';
import { gangOf, type Step } from '../step';
import { endWeek } from './endWeek';
import { GUARD_BASE, isPost, jobOn, jobText, placeOfJob, whyNotJob } from './jobs';
import { meetScavengers, meetTraders } from './meetings';
import { strike } from './strikes';
import { travel } from './travel';
import { work } from './work';

function jobToday(step: Step, member: Member): Job {
  const today = weekdayOf(step.campaign);
  const job = jobOn(member, today, today);
  const reason = whyNotJob(step, member, job);
  if (reason && !isPost(job))
    tell(step, { gang: member.gang, member: member.id }, `${member.sheet.name} stays home. ${reason}`);
  return reason ? GUARD_BASE : job;
}

function marchOut(step: Step, jobs: Map<Member, Job>) {
  const { campaign } = step;
  campaign.plans = campaign.plans.filter(({ party }) =>
    membersAmong(step, party).some((member) => hasHands(step, member)),
  );
  for (const plan of campaign.plans) {
    const party = membersAmong(step, plan.party).filter((member) => !whyIdle(step, member));
    travel(step, party, plan.place);
  }
  // Parties that are on the move are not at home to be attacked, so everyone travels before anyone strikes.
  for (const plan of campaign.plans) {
    const party = membersAmong(step, plan.party).filter(({ absence }) => !absence);
    const hasArrived = party.every((member) => member.place === plan.place && !isFighting(step, member));
    if (party.length && hasArrived && campaign.plans.includes(plan))
      strike(step, plan, party, (member) => jobs.get(member));
  }
}

/** Those of a gang who were away for one reason share a line. */
function recover(step: Step) {
  const { day, members } = step.campaign;
  for (const member of members)
    if (member.ailments.some(({ until }) => until !== undefined && until <= day))
      member.ailments = member.ailments.filter(({ until }) => until === undefined || until > day);
  const back = members.filter(({ absence }) => absence && absence.until <= day);
  for (const [, party] of groupedBy(back, ({ gang, absence }) => `${gang} ${absence?.why}`)) {
    const [{ gang, id, absence }, ...others] = party;
    const text = `${listed(party.map(({ sheet }) => sheet.name))} ${others.length ? 'are' : 'is'} no longer ${absence?.why}.`;
    tell(step, others.length ? { gang } : { gang, member: id }, text, { notable: true });
    for (const member of party) member.absence = undefined;
  }
}

/** Everyone travels, then plans strike, then those who are not caught up in a fight do their jobs. */
export function endDay(step: Step) {
  const { campaign, rules } = step;
  const workers = campaign.members.filter((member) => !whyIdle(step, member) && !planFor(step, member));
  const jobs = new Map(workers.map((member) => [member, jobToday(step, member)]));
  const byJob = groupedBy(workers, (member) => {
    const job = jobs.get(member) as Job;
    return JSON.stringify([member.gang, { ...job, place: placeOfJob(step, member.gang, job) }]);
  });
  const parties = [...byJob.values()].map((members) => {
    const job = jobs.get(members[0]) as Job;
    return { members, job, gang: members[0].gang, place: placeOfJob(step, members[0].gang, job) };
  });

  for (const { members, place } of parties) travel(step, members, place);
  marchOut(step, jobs);

  const atWork = ({ members, place }: (typeof parties)[number]) =>
    members.filter((member) => member.place === place && !whyIdle(step, member));
  const doing = (kind: Job['kind']) =>
    parties
      .flatMap((party) => (party.job.kind === kind ? [atWork(party)] : []))
      .filter((party) => party.some((member) => hasHands(step, member)));
  meetScavengers(step, doing('scavenge'));
  meetTraders(step, doing('trade'));
  for (const party of parties) {
    const { members, job, gang, place } = party;
    const present = atWork(party);
    for (const member of members) member.errand = isPost(job) || !present.includes(member) ? job : null;
    const late = isPost(job) ? [] : members.filter((member) => member.place !== place);
    for (const group of groupedBy(late, (member) => member.place).values()) {
      const names = `${listed(group.map(({ sheet }) => sheet.name))} ${group.length > 1 ? 'get' : 'gets'}`;
      tell(
        step,
        { gang },
        `${names} as far as ${placeOf(step, group[0].place).name}. Still to do: ${jobText(step, gang, job)}.`,
      );
    }
    if (
      present.length &&
      !gangOf(step, gang).fallen &&
      (isPost(job) || !whyNotJob(step, present[0], job) || job.kind === 'search')
    )
      work(step, present, job);
  }

  for (const hooks of rules.hooks) hooks.dayEnded?.(step);
  if (weekdayOf(campaign) === 6) endWeek(step);
  campaign.day++;
  recover(step);
}
