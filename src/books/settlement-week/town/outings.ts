// A trader's rolls on the events table: one that it must make, and more up to its Initiative.

import { run, toMember } from '../../../campaign/effects/run';
import { tell } from '../../../campaign/journal';
import { accountOf, balanceOf } from '../../../campaign/ledger';
import { GELTTOWN } from '../../../campaign/map/routes';
import { statOf, whyIdle } from '../../../campaign/members/queries';
import type { Scope } from '../../../campaign/state/effect';
import type { Member } from '../../../campaign/state/member';
import { addTally, type Game, gangOf, memberOf, refuseFor, rollFor, type Step, setTally } from '../../../campaign/step';
import { rollOn } from '../../../campaign/tables/rolling';
import { traderScope, whyNotShop } from '../../../campaign/trade/market';

/** The visits for which a feast is remembered: this one and the next. */
const BELLYACHE_VISITS = 2;

export const outingsLeft = (game: Game, member: Member) =>
  member.tallies.curfew ? 0 : Math.max(0, statOf(game, member, 'i') - (member.tallies.outings ?? 0));

export function whyNotLinger(game: Game, member: Member) {
  const { name } = member.sheet;
  const gang = gangOf(game, member.gang);
  const barred = whyIdle(game, member) ?? whyNotShop(game, gang);
  if (barred) return barred;
  if (member.place !== GELTTOWN || !gang.market?.traders.includes(member.id))
    return `${name} is not trading in Gelttown.`;
  if (!outingsLeft(game, member)) return `${name} has seen all there is of Gelttown this week.`;
  if (game.campaign.choices.some(({ scope }) => scope.member === member.id))
    return `${name} has a choice to make first.`;
}

const rollEvent = (step: Step, scope: Scope, { tallies }: Member) =>
  rollOn(step, scope, 'town-events', { without: tallies.bellyache ? ['riotous'] : [] });

export function goOut(step: Step, scope: Scope, member: Member) {
  if (balanceOf(step, accountOf(scope)) < 0) {
    setTally(member, 'curfew', 1);
    return tell(step, scope, `${member.sheet.name} is turned away at the gate, over a debt.`, { tone: 'bad' });
  }
  addTally(member, 'outings');
  rollEvent(step, scope, member);
}

export function linger(step: Step, command: { member: string }) {
  const member = memberOf(step, command.member);
  refuseFor(whyNotLinger(step, member));
  goOut(step, traderScope(step, member), member);
}

export function leaveTown(step: Step, scope: Scope, member: Member) {
  if (member.tallies.leftTown) return;
  setTally(member, 'leftTown', 1);
  setTally(member, 'curfew', 1);
  tell(step, scope, `With ${member.sheet.name} off the streets, half the rare offers are missed.`, { tone: 'bad' });
  run(step, scope, [{ do: 'offers', times: 1 / 2 }]);
}

export function forgetOutings(member: Member) {
  const { outings, bellyache } = member.tallies;
  if (outings && bellyache) setTally(member, 'bellyache', bellyache - 1);
  for (const key of ['outings', 'curfew', 'leftTown', 'eventful']) setTally(member, key, 0);
}

export const OUTING_EFFECTS = {
  leaveTown: toMember({}, leaveTown),
  curfew: toMember({}, (_, __, member) => setTally(member, 'curfew', 1)),
  bellyache: toMember({}, (_, __, member) => setTally(member, 'bellyache', BELLYACHE_VISITS)),

  /** D3 more events, once a week. */
  eventful: toMember({}, (step, scope, member) => {
    if (member.tallies.eventful) return tell(step, scope, 'Then, mercifully, it does.');
    setTally(member, 'eventful', 1);
    for (let left = rollFor(step, 'D3'); left > 0 && !member.tallies.curfew; left--) rollEvent(step, scope, member);
  }),
};
