// Where everyone will be for the rest of the week, if nothing holds them up.
import { GUARD_BASE, isPost, placeOfJob, whyNotJob } from '../../../campaign/days/jobs';
import { daysToStrike } from '../../../campaign/days/plans';
import { paceOf } from '../../../campaign/days/travel';
import { legsToday } from '../../../campaign/map/routes';
import { holdingsOf, isDrained } from '../../../campaign/map/territories';
import { planFor, rosterOf } from '../../../campaign/members/queries';
import { weekdayOf, weekOf } from '../../../campaign/state/campaign';
import { type Job, type Member, WEEK } from '../../../campaign/state/member';
import type { Plan } from '../../../campaign/state/waiting';
import type { Game } from '../../../campaign/step';
import { groupedBy } from '../../../content/groupedBy';

export const WEEKDAYS = [...Array(WEEK).keys()];

/** `place` is where the day ends. A job that is not `given` for that day is carried over, or is guarding the base. */
export type Outlook =
  | { is: 'past'; job: Job | null }
  | { is: 'absent'; why: string; place: string }
  | { is: 'marching'; plan: Plan; strikes: boolean; place: string }
  | { is: 'working' | 'walking'; job: Job; given: boolean; place: string };

/** By member id, then by weekday. */
export type Forecast = Map<string, Outlook[]>;

export function forecastOf(game: Game, gang: string): Forecast {
  const today = weekdayOf(game.campaign);
  const walkers = rosterOf(game, gang).map((member) => {
    const plan = planFor(game, member);
    const days = member.rota.slice(0, today).map((job): Outlook => ({ is: 'past', job }));
    return {
      member,
      plan,
      marches: plan ? daysToStrike(game, plan) : 0,
      at: member.place,
      errand: member.errand,
      days,
    };
  });
  for (const weekday of WEEKDAYS.slice(today)) {
    const ahead = weekday - today;
    const workers = walkers.flatMap((walker) => {
      const { member, plan, marches, days } = walker;
      if (member.absence && member.absence.until > game.campaign.day + ahead)
        days.push({ is: 'absent', why: member.absence.why, place: walker.at });
      else if (plan && ahead < marches) {
        walker.at = plan.place;
        days.push({ is: 'marching', plan, strikes: ahead === marches - 1, place: plan.place });
      } else {
        const wanted = member.rota[weekday] ?? walker.errand ?? GUARD_BASE;
        const job = whyNotJob(game, member, wanted) ? GUARD_BASE : wanted;
        return [{ walker, job, given: job === member.rota[weekday], to: placeOfJob(game, gang, job) }];
      }
      return [];
    });
    const parties = groupedBy(workers, ({ walker, job, to }) => JSON.stringify([walker.at, { ...job, place: to }]));
    for (const party of parties.values()) {
      const pace = paceOf(
        game,
        party.map(({ walker }) => walker.member),
      );
      for (const { walker, job, given, to } of party) {
        walker.at = legsToday(game, walker.at, to, pace).at(-1)?.to ?? walker.at;
        walker.errand = isPost(job) || walker.at !== to ? job : null;
        walker.days.push({ is: walker.at === to ? 'working' : 'walking', job, given, place: walker.at });
      }
    }
  }
  return new Map(walkers.map(({ member, days }) => [member.id, days]));
}

/** Each of the gang's territories, the uncollected first, with the day on which somebody gets there. */
export function collectionsOf(game: Game, gang: string, forecast = forecastOf(game, gang)) {
  const due = new Map<string, { member: Member; weekday: number }>();
  for (const weekday of WEEKDAYS.toReversed())
    for (const member of rosterOf(game, gang)) {
      const day = forecast.get(member.id)?.[weekday];
      if (day?.is === 'working' && day.job.kind === 'collect') due.set(day.job.territory, { member, weekday });
    }
  return holdingsOf(game, gang)
    .map((territory) => {
      const [drained, booked] = [isDrained(game, territory), due.get(territory.id)];
      const looted = (territory.looted ?? 0) >= weekOf(game.campaign);
      return { territory, drained, looted, booked, neglected: !drained && !booked };
    })
    .sort((a, b) => Number(b.neglected) - Number(a.neglected));
}
export type Collection = ReturnType<typeof collectionsOf>[number];

export function collectionText({ drained, looted, booked }: Collection) {
  if (drained) return looted ? 'Raided: no income' : 'Paid this week';
  return booked ? `Day ${booked.weekday + 1}: ${booked.member.sheet.name}` : 'Uncollected';
}
