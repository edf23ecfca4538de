import { groupedBy } from '../../content/groupedBy';
import { sum } from '../../rules/dice';
import { legsToday, PACE } from '../map/routes';
import { hasHands, isFighting, seatsOf } from '../members/queries';
import type { Member } from '../state/member';
import { type Game, memberOf, type Step } from '../step';
import { rollOn } from '../tables/rolling';

/** Twice as far, with a seat for everyone. */
export function paceOf(game: Game, party: readonly Member[]) {
  const seats = sum(party.map((member) => seatsOf(game, member)));
  return seats >= party.filter((member) => hasHands(game, member)).length ? 2 * PACE : PACE;
}

/** One day's travel. Those who set out from one place go together, and stop where they meet a fight. */
export function travel(step: Step, members: readonly Member[], to: string) {
  for (const party of groupedBy(members, ({ place }) => place).values()) {
    const [{ gang, place }] = party;
    const gangers = party.filter((member) => hasHands(step, member));
    const stavos = memberOf(step, step.campaign.nemesis);
    const isPatrolled = stavos.fate === 'free' && stavos.gang !== gang;
    for (const { to: next, tunnel } of legsToday(step, place, to, paceOf(step, party))) {
      for (const member of party) member.place = next;
      const isSafe = tunnel.kind === 'safe' || (tunnel.kind === 'guarded' && !isPatrolled);
      if (isSafe || !gangers.length) continue;
      rollOn(step, { gang, party: party.map(({ id }) => id), place: next }, `${tunnel.kind}-tunnel`);
      if (isFighting(step, party[0])) break;
    }
  }
}
