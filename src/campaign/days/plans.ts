// A plan sends a party across the map. It strikes on the day that the last of them arrives.

import { MOST_A_SIDE } from '../fights/fights';
import { prisonOf } from '../gangs/captives';
import { nemesisGangOf } from '../gangs/standing';
import { tell } from '../journal';
import { canPay } from '../ledger';
import { daysBetween, GELTTOWN, placeOf } from '../map/routes';
import { holdingsOf, knowsOf, territoryName } from '../map/territories';
import { hasHands, membersAmong, planFor, whyIdle } from '../members/queries';
import { weekOf } from '../state/campaign';
import type { Plan } from '../state/waiting';
import {
  type Game,
  gangOf,
  insist,
  memberOf,
  newId,
  planOf,
  refuseFor,
  type Step,
  setTally,
  territoryOf,
} from '../step';
import { paceOf } from './travel';

export const CIRCUIT = 'little-gelt';
export const FREEDOM_LIFT = 'freedom-lift';
export const MOST_STAKE = 200;

export const PLANS: Record<Plan['kind'], { name: string; summary: string }> = {
  raid: { name: 'Raid', summary: 'Loot a territory for a week’s income, or burn it.' },
  assault: { name: 'Assault', summary: 'Take a territory. A base is held hard, and has the bank and the stash in it.' },
  rescue: { name: 'Rescue', summary: 'Break a captive out.' },
  'hit-and-run': { name: 'Hit and Run', summary: 'Shoot up a settlement, so that the gang there loses a collection.' },
  ambush: { name: 'Ambush', summary: 'Fall on whoever a gang has in a settlement. In Gelttown, that means outlawry.' },
  race: {
    name: 'Death Race',
    summary: 'Two laps of the Circuit for a stake, once a week. Bikes are lent to those with none.',
  },
  escape: { name: 'Run for the lift', summary: 'Carry a true Mung vase past the hunters, and leave the underhive.' },
};

/** Such as "a raid on the Slag in Grim Town". */
export function planText(game: Game, plan: Plan) {
  const territory = game.campaign.territories.find(({ id }) => id === plan.territory);
  const [place, foe] = [placeOf(game, plan.place).name, gangOf(game, plan.foe).name];
  const target = territory ? territoryName(game, territory) : place;
  const texts: Record<Plan['kind'], string> = {
    raid: `a raid on ${target}`,
    assault: `an assault on ${target}`,
    rescue: `a rescue from ${target}`,
    'hit-and-run': `a hit and run on the ${foe} in ${place}`,
    ambush: `an ambush on the ${foe} in ${place}`,
    race: `a Death Race against the ${foe}`,
    escape: 'a run for the Freedom Lift',
  };
  return texts[plan.kind];
}

/** 1 if it strikes as today ends. */
export function daysToStrike(game: Game, { party, place }: Pick<Plan, 'party' | 'place'>) {
  const members = membersAmong(game, party);
  const together = members.every((member) => member.place === members[0].place);
  return Math.max(
    1,
    ...members.map((each) => daysBetween(game, each.place, place, together ? paceOf(game, members) : undefined)),
  );
}

export type Scheme = Pick<Plan, 'gang' | 'kind' | 'party'> &
  Partial<Pick<Plan, 'foe' | 'place' | 'territory' | 'captive' | 'stake' | 'unsanctioned'>> & {
    /** The GM's script needs no scouting. */
    scripted?: boolean;
  };

function aimOf(game: Game, scheme: Scheme): Pick<Plan, 'foe' | 'place'> & Partial<Plan> {
  const { kind, stake = 0, unsanctioned, scripted } = scheme;
  const gang = gangOf(game, scheme.gang);
  if (kind === 'raid' || kind === 'assault') {
    const territory = territoryOf(game, scheme.territory);
    insist(scripted || knowsOf(game, gang, territory), 'The gang does not know where that is.');
    return { foe: territory.owner, place: territory.place, territory: territory.id };
  }
  if (kind === 'rescue') {
    const captive = memberOf(game, scheme.captive);
    insist(captive.captivity && captive.gang === gang.id, `${captive.sheet.name} is not a captive of theirs.`);
    const [prison, captor] = [prisonOf(game, captive), gangOf(game, captive.captivity.by)];
    return { foe: captor.id, place: prison?.place ?? captor.home, territory: prison?.id, captive: captive.id };
  }
  if (kind === 'escape') {
    insist(gang.tallies.trueVase, 'Nobody rides the lift without a fortune to sell upstairs.');
    return { foe: nemesisGangOf(game).id, place: FREEDOM_LIFT };
  }
  const foe = gangOf(game, scheme.foe);
  insist(!foe.fallen && (foe.noticed || scripted), 'There is no such rival.');
  if (kind === 'race') {
    insist(Number.isInteger(stake) && stake >= 0 && stake <= MOST_STAKE, `A stake is 0 to ${MOST_STAKE} thrones.`);
    insist(gang.tallies.raced !== weekOf(game.campaign), 'The gang has already raced this week.');
    insist(canPay(game, gang.id, stake), 'The bank cannot cover that stake.');
    insist(canPay(game, foe.id, stake), `The ${foe.name} will not put up that much.`);
    insist(unsanctioned || !gang.outlaw, 'The Guild runs no race for outlaws.');
    return { foe: foe.id, place: CIRCUIT, stake, unsanctioned };
  }
  const { id: place, name } = placeOf(game, scheme.place ?? foe.home);
  const isKnown = holdingsOf(game, foe.id).some(
    (each) => each.place === place && (scripted || knowsOf(game, gang, each)),
  );
  insist(kind === 'ambush' || isKnown, `The gang knows of nothing that the ${foe.name} hold in ${name}.`);
  return { foe: foe.id, place };
}

export const PLAN_COMMANDS = {
  plan(step: Step, scheme: Scheme) {
    const gang = gangOf(step, scheme.gang);
    const party = [...new Set(scheme.party)].map((id) => memberOf(step, id));
    const aim = aimOf(step, scheme);
    insist(aim.foe !== gang.id, 'That is the gang’s own.');
    insist(
      party.some((member) => hasHands(step, member)),
      'Choose who goes.',
    );
    insist(party.length <= MOST_A_SIDE, `A party may be ${MOST_A_SIDE} strong.`);
    for (const member of party) {
      insist(member.gang === gang.id, `${member.sheet.name} is not in the gang.`);
      insist(!planFor(step, member), `${member.sheet.name} is already out with another party.`);
      refuseFor(whyIdle(step, member));
    }
    const plan = { id: newId(step, 'o'), gang: gang.id, kind: scheme.kind, party: party.map(({ id }) => id), ...aim };
    step.campaign.plans.push(plan);
    if (plan.kind === 'race') setTally(gang, 'raced', weekOf(step.campaign));
    const warning = plan.place === GELTTOWN ? ' The Guild will not forgive it.' : '';
    tell(step, { gang: gang.id }, `The ${gang.name} set out on ${planText(step, plan)}.${warning}`);
    if (scheme.scripted)
      tell(step, { gang: gang.id }, `The GM sends the ${gang.name} on ${planText(step, plan)}.`, { ruling: true });
  },

  callOff(step: Step, { plan: id, veto }: { plan: string; veto?: boolean }) {
    const plan = planOf(step, id);
    const gang = gangOf(step, plan.gang);
    step.campaign.plans = step.campaign.plans.filter((other) => other !== plan);
    if (plan.kind === 'race') setTally(gang, 'raced', 0);
    const text = veto
      ? `The GM vetoes ${planText(step, plan)} by the ${gang.name}.`
      : `The gang calls off ${planText(step, plan)}.`;
    tell(step, { gang: gang.id }, text, veto ? { ruling: true } : {});
  },
};
