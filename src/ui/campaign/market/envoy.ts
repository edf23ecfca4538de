import { GUARD_BASE, jobOn } from '../../../campaign/days/jobs';
import { daysBetween, GELTTOWN } from '../../../campaign/map/routes';
import { hasHands, planFor, whyIdle } from '../../../campaign/members/queries';
import { weekdayOf } from '../../../campaign/state/campaign';
import { WEEK } from '../../../campaign/state/member';
import type { Game } from '../../../campaign/step';
import { underOrders } from '../parts/underOrders';

/**
 * Who is `bound` for Gelttown already, and who would best be sent: whoever gets there first, at the cost of the fewest
 * other jobs. `days` are the days of this week that the trip takes.
 */
export function envoysOf(game: Game, gang: string) {
  const today = weekdayOf(game.campaign);
  const week = Array.from({ length: WEEK - today }, (_, day) => today + day);
  const trips = underOrders(game, gang)
    .filter((member) => hasHands(game, member) && !whyIdle(game, member) && !planFor(game, member))
    .map((member) => {
      const length = daysBetween(game, member.place, GELTTOWN);
      const days = week.slice(0, length);
      const dropped = days.filter((day) => jobOn(member, day, today) !== GUARD_BASE).length;
      const leaves = week.findIndex((day) => jobOn(member, day, today).kind === 'trade');
      return { member, length, days, dropped, leaves };
    });
  return {
    bound: trips
      .filter(({ leaves }) => leaves >= 0)
      .sort((a, b) => a.leaves + a.length - b.leaves - b.length)
      .at(0),
    best: trips.toSorted((a, b) => a.length - b.length || a.dropped - b.dropped).at(0),
  };
}
