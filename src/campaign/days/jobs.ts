// Giving fighters their jobs for the week.
import { parse } from '../../content/parse';
import { GELTTOWN, placeOf } from '../map/routes';
import { roomIn, territoryName } from '../map/territories';
import { hasHands, rosterOf } from '../members/queries';
import { weekdayOf } from '../state/campaign';
import { type Job, jobSchema, type Member, WEEK } from '../state/member';
import { type Game, gangOf, insist, memberOf, refuseFor, type Step } from '../step';

export const JOBS: Record<Job['kind'], { name: string; summary: string }> = {
  collect: { name: 'Collect', summary: 'Brings in a territory’s income, once a week, and guards it for the day.' },
  guard: { name: 'Guard', summary: 'Defends a territory, and keeps the post until given another job.' },
  search: {
    name: 'Search',
    summary: 'Finds a new territory, and usually trouble. Those who search one settlement go together, once a day.',
  },
  scavenge: { name: 'Scavenge', summary: 'Finds D10 thrones or more on a 4+. Something goes wrong on a 1.' },
  wastes: { name: 'Wastes', summary: 'Half of all trips meet something: treasure, or teeth. They go as one party.' },
  travel: { name: 'Travel', summary: 'Goes to a settlement, and waits there until given another job.' },
  scout: { name: 'Scout', summary: 'Tests Initiative to learn a rival’s numbers and plans, and one territory.' },
  trade: { name: 'Trade', summary: 'Opens Gelttown’s shops and rare trade until the week ends.' },
  train: { name: 'Train', summary: 'Hunts vermin for experience, once a week. It is a real fight.' },
  heal: { name: 'Heal', summary: 'Rests at the base, which ends any passing hurt or sickness.' },
};

export const GUARD_BASE: Job = { kind: 'guard' };

/** A beast or a vehicle only goes along with others. */
const FOR_HANDS: Job['kind'][] = ['collect', 'scout', 'trade'];

const territoryIn = ({ campaign }: Game, job: Job) =>
  campaign.territories.find(({ id }) => 'territory' in job && id === job.territory);

export function placeOfJob(game: Game, gang: string, job: Job) {
  if (job.kind === 'trade') return GELTTOWN;
  if (job.kind === 'scout') return gangOf(game, job.gang).home;
  return ('place' in job ? job.place : territoryIn(game, job)?.place) ?? gangOf(game, gang).home;
}

export function jobText(game: Game, gang: string, job: Job) {
  const territory = territoryIn(game, job);
  const place = placeOf(game, placeOfJob(game, gang, job)).name;
  const held = territory ? territoryName(game, territory) : 'the base';
  const texts: Record<Job['kind'], string> = {
    collect: `Collect from ${held}`,
    guard: `Guard ${held}`,
    search: `Search ${place}`,
    scavenge: `Scavenge round ${place}`,
    wastes: `Go into the wastes from ${place}`,
    travel: `Travel to ${place}`,
    scout: job.kind === 'scout' ? `Scout the ${gangOf(game, job.gang).name}` : '',
    trade: 'Trade in Gelttown',
    train: 'Train',
    heal: 'Heal',
  };
  return texts[job.kind];
}

export function whyNotJob(game: Game, member: Member, job: Job) {
  if (FOR_HANDS.includes(job.kind) && !hasHands(game, member)) return `${member.sheet.name} cannot do that.`;
  if ('territory' in job && job.territory && territoryIn(game, job)?.owner !== member.gang)
    return 'The gang does not hold that territory.';
  if (job.kind === 'scout') {
    const foe = gangOf(game, job.gang);
    if (foe.id === member.gang || foe.fallen || !foe.noticed) return 'There is no such rival to scout.';
  }
  const place = placeOf(game, placeOfJob(game, member.gang, job));
  if (job.kind === 'search' && !roomIn(game, place.id)) return `There is nothing left to find in ${place.name}.`;
}

/** What a member does on a day of this week, if it gets there. */
export function jobOn({ rota, errand }: Member, weekday: number, today: number): Job {
  const latest = rota.slice(today, weekday + 1).findLast((job) => job !== null);
  if (rota[weekday]) return rota[weekday];
  if (latest) return isPost(latest) ? latest : GUARD_BASE;
  return errand && (weekday === today || isPost(errand)) ? errand : GUARD_BASE;
}

export const isPost = ({ kind }: Job) => kind === 'guard' || kind === 'travel';

/** Those that a person gives jobs to. */
export const directedIn = (game: Game, gang: string) =>
  rosterOf(game, gang).filter(({ owner }) => owner || !gangOf(game, gang).computer);

export const JOB_COMMANDS = {
  /** `days` are counted from 0. Null clears them. */
  assign(step: Step, command: { members: string[]; days: number[]; job: Job | null }) {
    const job = command.job && parse(jobSchema, command.job);
    const today = weekdayOf(step.campaign);
    insist(
      command.days.every((day) => day >= today && day < WEEK),
      'That day has gone.',
    );
    const members = command.members.map((id) => memberOf(step, id));
    for (const member of members) refuseFor(job ? whyNotJob(step, member, job) : undefined);
    for (const member of members) {
      member.rota = member.rota.map((old, day) => (command.days.includes(day) ? job : old));
      if (command.days.includes(today)) member.errand = null;
    }
  },

  /** Jobs that can no longer be done are left out. */
  sameAsLastWeek(step: Step, { gang }: { gang: string }) {
    const members = directedIn(step, gang);
    insist(
      members.some(({ lastRota }) => lastRota.some(Boolean)),
      'Nobody had a job last week.',
    );
    const today = weekdayOf(step.campaign);
    for (const member of members)
      member.rota = member.lastRota.map((job, day) =>
        day < today ? member.rota[day] : job && !whyNotJob(step, member, job) ? job : null,
      );
  },
};
