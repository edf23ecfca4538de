// Whom the computer attacks, and what it does with captives.

import { PLAN_COMMANDS, type Scheme } from '../days/plans';
import { MOST_A_SIDE } from '../fights/fights';
import { CAPTIVE_COMMANDS, prisonOf, usualRansom } from '../gangs/captives';
import { INTELLIGENCE_COMMANDS } from '../gangs/intelligence';
import { buyPardon, grudgeOf, nemesisGangOf, PARDON, resent, rivalsOf } from '../gangs/standing';
import { canPay } from '../ledger';
import { daysBetween } from '../map/routes';
import { holdingsOf, knowsOf } from '../map/territories';
import { captivesOf, dearestFirst, gangersOf, mightOf, planFor, spareHandsOf } from '../members/queries';
import { weekOf } from '../state/campaign';
import type { Gang } from '../state/gang';
import { type Member, WEEK } from '../state/member';
import { type Game, gangOf, oneAmong, rollFor, type Step } from '../step';
import { attempt } from './attempt';

/** The grudges at which it takes territory, and goes for a base. */
export const GRUDGE = { seizes: 4, storms: 8 };
/** How long a captive is kept for its ransom. */
export const PATIENCE = 3 * WEEK;
const RAIDERS = 4;
const FARTHEST = 3;

const ownIn = (game: Game, gang: Gang) =>
  dearestFirst(game, spareHandsOf(game, gang)).filter((member) => !planFor(game, member));

export function dealWithCaptives(step: Step, gang: Gang) {
  for (const member of captivesOf(step, gang.id).filter(({ id }) => id !== step.campaign.nemesis)) {
    const { ransom, since = 0, mine } = member.captivity ?? {};
    const order = { member: member.id };
    if (!ransom) attempt(() => CAPTIVE_COMMANDS.demandRansom(step, { ...order, amount: usualRansom(step, member) }));
    else if (!mine && step.campaign.day - since >= PATIENCE)
      attempt(() => CAPTIVE_COMMANDS.enslave(step, order)) || attempt(() => CAPTIVE_COMMANDS.execute(step, order));
  }
  for (const member of step.campaign.members.filter((each) => each.gang === gang.id && each.captivity?.ransom))
    if ((member.captivity?.ransom ?? 0) <= 1.2 * usualRansom(step, member) + 10)
      attempt(() => CAPTIVE_COMMANDS.payRansom(step, { member: member.id }));
}

/** A party that is worth this much, from the middle of the ranks. */
function partyWorth(game: Game, ranks: readonly Member[], might: number, least: number) {
  const party: Member[] = [];
  for (const member of ranks) if (party.length < least || mightOf(game, party) < might) party.push(member);
  return mightOf(game, party) >= might ? party.slice(0, MOST_A_SIDE) : [];
}

/** The survivors strike at Stavos Grimm once they outweigh his gang, and grow less careful as the weeks pass. */
function reckoning(game: Game, gang: Gang): Partial<Scheme> | undefined {
  const fang = nemesisGangOf(game);
  const party = ownIn(game, gang).slice(0, MOST_A_SIDE);
  const needed = (1.5 - weekOf(game.campaign) / 36) * mightOf(game, gangersOf(game, fang.id));
  if (fang === gang || mightOf(game, party) < needed) return;
  const ids = party.map(({ id }) => id);
  return fang.base
    ? { kind: 'assault', territory: fang.base, party: ids }
    : { kind: 'ambush', foe: fang.id, party: ids };
}

function attack(step: Step, gang: Gang): Partial<Scheme> | undefined {
  const foes = rivalsOf(step, gang).filter(({ home }) => daysBetween(step, gang.home, home) <= FARTHEST);
  const foe = oneAmong(
    step,
    foes.flatMap((each) => Array<Gang>(grudgeOf(gang, each.id) ** 2).fill(each)),
  );
  if (!foe) return;
  const grudge = grudgeOf(gang, foe.id);
  const ranks = ownIn(step, gang).filter(({ sheet }) => !sheet.leader);
  const theirs = mightOf(step, gangersOf(step, foe.id));
  const idsFor = (might: number, among = ranks) =>
    partyWorth(step, among, might, Math.min(RAIDERS, among.length - 2)).map(({ id }) => id);
  if (holdingsOf(step, foe.id).some((each) => !knowsOf(step, gang, each)))
    attempt(() => INTELLIGENCE_COMMANDS.askSloan(step, { gang: gang.id, foe: foe.id }));
  const outposts = holdingsOf(step, foe.id).filter((each) => each.place !== foe.home && knowsOf(step, gang, each));
  const stormers = grudge >= GRUDGE.storms ? idsFor(1.25 * theirs, ranks) : [];
  if (foe.base && stormers.length) return { kind: 'assault', territory: foe.base, party: stormers };
  if (outposts.length) {
    const kind = grudge >= GRUDGE.seizes ? 'assault' : 'raid';
    return { kind, territory: oneAmong(step, outposts).id, party: idsFor(1, ranks.toReversed()) };
  }
  const party = idsFor(0.9 * theirs);
  const known = holdingsOf(step, foe.id).filter((each) => knowsOf(step, gang, each));
  if (!known.length) return;
  return rollFor(step, 'D3') === 1
    ? { kind: 'hit-and-run', foe: foe.id, party }
    : { kind: 'raid', territory: oneAmong(step, known).id, party };
}

function rescue(step: Step, gang: Gang): Partial<Scheme> | undefined {
  const captive = step.campaign.members.find((each) => each.gang === gang.id && each.captivity && each.sheet.named);
  const captor = captive?.captivity && gangOf(step, captive.captivity.by);
  if (!captive || !captor) return;
  const guards = gangersOf(step, captor.id).filter(({ place }) => place === prisonOf(step, captive)?.place);
  const party = partyWorth(step, ownIn(step, gang), 0.8 * mightOf(step, guards), 2).map(({ id }) => id);
  return party.length ? { kind: 'rescue', captive: captive.id, party } : undefined;
}

function race(step: Step, gang: Gang): Partial<Scheme> | undefined {
  const foe = oneAmong(step, rivalsOf(step, gang));
  const party = ownIn(step, gang).slice(-3);
  if (foe && rollFor(step, 'D6') === 6)
    return { kind: 'race', foe: foe.id, stake: 30, party: party.map(({ id }) => id) };
}

/** Once a week. Neighbours get on each other's nerves, and quiet grudges fade. */
export function scheme(step: Step, gang: Gang) {
  const { campaign, rules } = step;
  const other = oneAmong(step, rivalsOf(step, gang));
  const isNemesis = gang === nemesisGangOf(step);
  if (other && !(isNemesis && other.survivors) && !(gang.survivors && other === nemesisGangOf(step)))
    resent(gang, other.id, grudgeOf(gang, other.id) > 1 ? -2 : Number(daysBetween(step, gang.home, other.home) === 1));
  for (const quarry of isNemesis ? rivalsOf(step, gang) : []) if (quarry.survivors) resent(gang, quarry.id, 1);
  if (gang.outlaw && gang.survivors && canPay(step, gang.id, 2 * PARDON)) buyPardon(step, { gang: gang.id });
  if (campaign.plans.some((plan) => plan.gang === gang.id)) return;
  const daring = rules.rivals.find(({ id }) => id === gang.id)?.daring ?? 1;
  const chosen =
    (gang.survivors && reckoning(step, gang)) ||
    rescue(step, gang) ||
    (rollFor(step, 'D6') <= daring && gang.noticed && (attack(step, gang) ?? race(step, gang)));
  if (chosen) attempt(() => PLAN_COMMANDS.plan(step, { gang: gang.id, ...chosen } as Scheme));
}
