// What a gang learns of the others: by scouting, from an informant, or from Sloan.

import { planText } from '../days/plans';
import { effect } from '../effects/run';
import { tell, thrones } from '../journal';
import { balanceOf, spend } from '../ledger';
import { holdingsOf, knowsOf, learn, territoryName } from '../map/territories';
import { hasTrait, leaderOf, ratingOf, rosterOf, whyIdle } from '../members/queries';
import { weekOf } from '../state/campaign';
import type { Scope } from '../state/effect';
import type { Gang } from '../state/gang';
import type { Member } from '../state/member';
import { dateOf, type Game, gangOf, insist, oneAmong, refuseFor, rollFor, type Step, setTally } from '../step';
import { nemesisGangOf, rivalsOf } from './standing';

export const SLOANS_FEE = 25;

const secretsOf = (game: Game, gang: Gang, foes: readonly Gang[]) =>
  foes.flatMap(({ id }) => holdingsOf(game, id)).filter((territory) => !knowsOf(game, gang, territory));

function uncover(step: Step, scope: Scope, foes: readonly Gang[]) {
  const gang = gangOf(step, scope.gang);
  const secrets = secretsOf(step, gang, foes);
  if (!secrets.length) return tell(step, scope, 'There is no territory left to uncover.');
  const found = oneAmong(step, secrets);
  learn(gang, found.id);
  const text = `The ${gangOf(step, found.owner).name} hold ${territoryName(step, found)}.`;
  tell(step, scope, text, { tone: 'good', notable: true });
}

function overhear(step: Step, scope: Scope, foes: readonly Gang[]) {
  const gang = gangOf(step, scope.gang);
  const plans = step.campaign.plans.filter(
    (plan) => foes.some(({ id }) => id === plan.gang) && !gang.knows.includes(plan.id),
  );
  if (!plans.length) tell(step, scope, 'There is no word of any new plan.');
  for (const plan of plans) {
    learn(gang, plan.id);
    tell(step, scope, `The ${gangOf(step, plan.gang).name} are planning ${planText(step, plan)}.`, { notable: true });
  }
}

export function countHeads(step: Step, gang: Gang, foe: Gang) {
  const fighters = rosterOf(step, foe.id).map(({ sheet }) => `${sheet.name} (${sheet.role})`);
  const sighting = { day: dateOf(step), fighters, rating: ratingOf(step, foe.id) };
  gang.sightings = { ...gang.sightings, [foe.id]: sighting };
  return sighting;
}

export const INTELLIGENCE_EFFECTS = {
  /** A territory of the foe's, or of anybody's. */
  uncover: effect({}, (step, scope) =>
    uncover(step, scope, scope.foe ? [gangOf(step, scope.foe)] : rivalsOf(step, gangOf(step, scope.gang))),
  ),

  /** The foe's numbers and plans. */
  spy: effect({}, (step, scope) => {
    const foe = scope.foe ? gangOf(step, scope.foe) : nemesisGangOf(step);
    const { fighters, rating } = countHeads(step, gangOf(step, scope.gang), foe);
    const bank = thrones(10 * Math.round(balanceOf(step, foe.id) / 10));
    tell(step, scope, `The ${foe.name} number ${fighters.length}, rate ${rating}, and have about ${bank} put by.`);
    overhear(step, scope, [foe]);
  }),
};

const visitsBy = ({ campaign }: Game, { tallies }: Member) =>
  tallies.informedIn === weekOf(campaign) ? tallies.visits : 0;

/** The D6 on which the next visit loses the informant, unless it is safe. */
export function informantNeed(game: Game, leader: Member) {
  const earlier = visitsBy(game, leader);
  return earlier ? Math.max(1, 5 - earlier) : undefined;
}

export const INTELLIGENCE_COMMANDS = {
  askSloan(step: Step, command: { gang: string; foe: string; purse?: string }) {
    const [gang, foe] = [gangOf(step, command.gang), gangOf(step, command.foe)];
    insist(gang.tallies.sloan !== weekOf(step.campaign), 'Sloan takes one job a week.');
    spend(step, command.purse ?? gang.id, SLOANS_FEE, 'Sloan’s fee');
    setTally(gang, 'sloan', weekOf(step.campaign));
    uncover(step, { gang: gang.id }, [foe]);
  },

  /** The first visit of a week is safe. Later ones lose the informant on a 4+, 3+ and 2+, and then surely. */
  visitInformant(step: Step, command: { gang: string }) {
    const gang = gangOf(step, command.gang);
    const leader = leaderOf(step, gang.id);
    insist(leader && hasTrait(step, leader, 'informant'), 'The leader has no Informant.');
    insist(!leader.tallies.informantLost, 'The informant has vanished.');
    refuseFor(whyIdle(step, leader));
    const [scope, rivals] = [{ gang: gang.id, member: leader.id }, rivalsOf(step, gang)];
    const [earlier, need] = [visitsBy(step, leader), informantNeed(step, leader)];
    setTally(leader, 'informedIn', weekOf(step.campaign));
    setTally(leader, 'visits', earlier + 1);
    overhear(step, scope, rivals);
    uncover(step, scope, rivals);
    if (!need) return;
    const total = rollFor(step, 'D6');
    const roll = { label: `Discovered on ${need}+`, die: 'D6', total };
    if (total < need) return tell(step, scope, 'The informant slips away unseen.', { roll });
    setTally(leader, 'informantLost', 1);
    tell(step, scope, 'The informant has talked once too often, and is never seen again.', { roll, tone: 'bad' });
  },
};
