// Changes to a member that touch more than one value.
import { checkCampaign } from '../checkCampaign';
import { crown } from '../gangs/leadership';
import { tell } from '../journal';
import { leave } from '../members/harm';
import { gangersOf, isAlive, isFighting, leaderOf } from '../members/queries';
import type { Gang } from '../state/gang';
import type { Member } from '../state/member';
import { gangOf, insist, memberOf, type Step, setTally } from '../step';

/** It has no territory until it finds or is given one. */
function bringBack(step: Step, gang: Gang) {
  insist(gangersOf(step, gang.id).length, `It takes a ganger to bring back the ${gang.name}.`);
  gang.fallen = false;
  setTally(gang, 'homeless', 0);
  if (gang.survivors && !step.campaign.ending?.won) step.campaign.ending = null;
  tell(step, { gang: gang.id }, `The GM brings back the ${gang.name}, with no territory.`, { ruling: true });
}

/** A captive needs a captor, `by`. To free one of a finished gang brings the gang back. */
export function setFate(step: Step, { member: id, fate, by }: { member: string; fate: Member['fate']; by?: string }) {
  const member = memberOf(step, id);
  const { name } = member.sheet;
  const gang = gangOf(step, member.gang);
  const captor = fate === 'captive' ? gangOf(step, by) : undefined;
  const isAtStake = isFighting(step, member) || step.campaign.fights.some(({ prisoner }) => prisoner === id);
  insist(!isAtStake, `${name} is in a fight. Settle it or call it off first.`);
  insist(!gang.fallen || fate === 'free', `The ${gang.name} are finished. Free a fighter to bring them back.`);
  insist(captor !== gang && !captor?.fallen, `The ${captor?.name} cannot hold ${name}.`);
  if (!isAlive(member) && leaderOf(step, gang.id)) member.sheet = { ...member.sheet, leader: false };
  const seenBy = [gang.id, ...new Set([member.captivity?.by ?? [], captor?.id ?? []].flat())];
  if (fate === 'dead' || fate === 'gone') leave(member, fate);
  else {
    member.fate = fate;
    member.captivity = captor && { by: captor.id, since: step.campaign.day, ransom: null, mine: null };
  }
  checkCampaign(step);
  const now = { free: 'alive and free', captive: `a captive of the ${captor?.name}`, dead: 'dead', gone: 'gone' }[fate];
  tell(step, { gang: gang.id, member: id }, `The GM rules that ${name} is ${now}.`, { ruling: true, seenBy });
  if (gang.fallen) bringBack(step, gang);
}

/** It needs no vote, and no Leadership. */
export function appoint(step: Step, { member: id }: { member: string }) {
  const member = memberOf(step, id);
  const { name, leader } = member.sheet;
  insist(gangersOf(step, member.gang).includes(member), `${name} cannot lead.`);
  insist(!leader, `${name} already leads.`);
  tell(step, { gang: member.gang, member: id }, `The GM makes ${name} leader.`, { ruling: true });
  crown(step, member);
}
