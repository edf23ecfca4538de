// A party arrives, and finds out who is there to meet it.

import { z } from '../../content/zod';
import { effect, run } from '../effects/run';
import { strangersOf } from '../fights/encounters';
import { partyIn, sideOf, startFight } from '../fights/fights';
import { prisonOf } from '../gangs/captives';
import { HEAT, nemesisGangOf, notice, outlaw } from '../gangs/standing';
import { tell } from '../journal';
import { GELTTOWN, placeOf, routeBetween } from '../map/routes';
import { itemOf } from '../members/kit';
import {
  dearestFirst,
  hasHands,
  hasTrait,
  membersAmong,
  planFor,
  readyIn,
  rosterOf,
  seatsOf,
} from '../members/queries';
import type { Effect, Scope } from '../state/effect';
import type { Job, Member } from '../state/member';
import type { Fight, Plan } from '../state/waiting';
import { type Game, gangOf, rollFor, type Step } from '../step';
import { rollOn } from '../tables/rolling';
import { PLANS, planText } from './plans';

const AFIELD: Job['kind'][] = ['search', 'scavenge', 'wastes', 'train'];
const RACERS = 3;
/** The chance in six that an attack comes by night. */
const NIGHT = 2;

const owns = (game: Game, gang: string, item: string) =>
  rosterOf(game, gang).some((member) => hasTrait(game, member, item)) ||
  gangOf(game, gang).stash.some(({ name }) => itemOf(game, name).id === item);

/** Those in the settlement. Com-beads call back those who are out for the day, and a vox caster those a tunnel away. */
function defendersOf(game: Game, gang: string, place: string, jobOf: (member: Member) => Job | undefined) {
  const vox = owns(game, gang, 'vox-caster');
  const beads = owns(game, gang, 'com-bead-set');
  const isNear = (member: Member) =>
    member.place === place || (vox && routeBetween(game, member.place, place).length === 1);
  const isOut = (member: Member) => AFIELD.some((kind) => kind === jobOf(member)?.kind);
  return dearestFirst(game, readyIn(game, gang)).filter((member) => isNear(member) && (beads || !isOut(member)));
}

function whyMoot(game: Game, plan: Plan) {
  const { territories, members } = game.campaign;
  if (plan.kind === 'rescue') {
    const captive = members.find(({ id }) => id === plan.captive);
    if (captive?.captivity?.by !== plan.foe) return 'there is nobody left to rescue';
    const place = prisonOf(game, captive)?.place ?? gangOf(game, plan.foe).home;
    return place === plan.place ? undefined : 'the captive has been moved';
  }
  const isGone = plan.territory && territories.find(({ id }) => id === plan.territory)?.owner !== plan.foe;
  return isGone ? 'it is no longer theirs' : undefined;
}

function termsOf(step: Step, plan: Plan): Pick<Fight, 'scenario' | 'won'> & Partial<Fight> {
  const { kind, captive, stake = 0, unsanctioned } = plan;
  const wager = (won: boolean): Effect[] => [{ do: 'wager', stake, won, cut: !unsanctioned }];
  const isBase = gangOf(step, plan.foe).base === plan.territory;
  switch (kind) {
    case 'raid':
      return { scenario: kind, won: [{ do: 'spoils', of: kind }] };
    case 'assault':
      return { scenario: isBase ? kind : 'skirmish', won: [{ do: 'spoils', of: kind }], turf: true };
    case 'rescue':
      return { scenario: kind, won: [{ do: 'free', member: captive }], prisoner: captive };
    case 'hit-and-run':
      return { scenario: kind, won: [{ do: 'terrorise' }] };
    case 'ambush':
      return { scenario: 'shoot-out', won: [] };
    case 'race':
      return { scenario: 'death-race', won: wager(true), lost: wager(false), sporting: true, level: 'grim-town' };
    case 'escape':
      return { scenario: 'skirmish', won: [{ do: 'ascend' }], lost: [{ do: 'loseVase' }] };
  }
}

function racersOf(step: Step, gang: string) {
  const free = readyIn(step, gang).filter((member) => !planFor(step, member) && !member.sheet.leader);
  return [
    ...free.filter((member) => hasHands(step, member)).slice(0, RACERS),
    ...free.filter((member) => seatsOf(step, member)).slice(0, 1),
  ];
}

export function strike(step: Step, plan: Plan, party: Member[], jobOf: (member: Member) => Job | undefined) {
  const { kind, foe, place, territory } = plan;
  const [gang, ids] = [gangOf(step, plan.gang), party.map(({ id }) => id)];
  const scope: Scope = { gang: gang.id, party: ids, place, foe, ...(territory && { territory }) };
  const moot = whyMoot(step, plan);
  step.campaign.plans = step.campaign.plans.filter((other) => other !== plan);
  if (moot) return tell(step, scope, `Nothing comes of ${planText(step, plan)}: ${moot}.`, { notable: true });
  const terms = { name: PLANS[kind].name, ...termsOf(step, plan) };
  const own = sideOf(step, gang.id, ids);
  if (kind === 'escape') {
    const hunters = strangersOf(step, 'Vase hunters', gangOf(step, foe).stock, party.length + rollFor(step, 'D3'), 400);
    return startFight(step, scope, { ...terms, sides: [own, hunters] });
  }
  const met = kind === 'race' ? racersOf(step, foe) : defendersOf(step, foe, place, jobOf);
  const isMet = met.some((member) => hasHands(step, member));
  if (!isMet && (kind === 'ambush' || kind === 'race'))
    return tell(step, scope, `None of the ${gangOf(step, foe).name} is in ${placeOf(step, place).name}.`, {
      notable: true,
    });
  if (place === GELTTOWN) outlaw(step, gang);
  if (kind === 'race' && plan.unsanctioned) rollOn(step, scope, 'unsanctioned-race');
  if (isMet) {
    const conditions = kind !== 'race' && rollFor(step, 'D6') <= NIGHT ? ['night'] : [];
    const theirs = sideOf(
      step,
      foe,
      met.map(({ id }) => id),
    );
    return startFight(step, scope, { ...terms, conditions, sides: [own, theirs] });
  }
  gang.heat += HEAT.fight;
  if (kind === 'assault' && foe === nemesisGangOf(step).id) notice(step, gang);
  tell(step, scope, `Nobody is there to stop ${planText(step, plan)}.`, { seenBy: [gang.id, foe], notable: true });
  run(step, scope, terms.won);
}

export const STRIKE_EFFECTS = {
  /** The party draws on these fighters of the foe's. */
  waylay: effect({ members: z.array(z.string()) }, (step, scope, { members }) => {
    const met = membersAmong(step, members).filter(({ place, absence }) => place === scope.place && !absence);
    if (!met.length || !scope.foe) return tell(step, scope, 'They have already gone.');
    if (scope.place === GELTTOWN) outlaw(step, gangOf(step, scope.gang));
    const theirs = sideOf(
      step,
      scope.foe,
      met.map(({ id }) => id),
    );
    startFight(step, scope, {
      name: 'Shoot Out',
      scenario: 'shoot-out',
      sides: [sideOf(step, scope.gang, partyIn(scope)), theirs],
    });
  }),
};
