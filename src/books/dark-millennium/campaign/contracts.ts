// Taking a contract. Its patron finds the transport, so it is fought at once.
import { checkFor, rollCheck } from '../../../campaign/checks';
import { effect } from '../../../campaign/effects/run';
import { creaturesOf } from '../../../campaign/fights/encounters';
import { MOST_A_SIDE, sideOf, startFight } from '../../../campaign/fights/fights';
import { tell, thrones } from '../../../campaign/journal';
import { hasHands, mightOf, planFor, strengthOf, whyIdle } from '../../../campaign/members/queries';
import { enrol, freshFace, hasRoom, ownerForRecruits } from '../../../campaign/members/recruits';
import { weekOf } from '../../../campaign/state/campaign';
import type { Gang } from '../../../campaign/state/gang';
import type { Member } from '../../../campaign/state/member';
import { type Game, gangOf, insist, memberOf, refuseFor, type Step, setTally } from '../../../campaign/step';
import { findNamed } from '../../../content/names';
import { fighterOfProfile } from '../../../gang/profiles';
import { openDice, seededDice, sum } from '../../../rules/dice';
import { CONTRACTS, type Contract } from './seeds';
import { bestCheck, bestLevel, type Talent } from './talents';

const ON_THE_BOARD = 2;
const HAGGLING: Talent = { score: 'fel', skill: 'diplomacy' };
/** What good terms add to the fee. */
const GOOD_TERMS = 1 / 4;
/** The share of the enemy that groundwork keeps away. */
const THINNED = 1 / 4;
/** With a pool of wounds, even a rat is worth this much. */
const LEAST_WORTH = 200;

/** The board goes round all eight, in an order of the campaign's own, so that it need not be saved. */
export function contractsFor({ campaign }: Game, gang: Gang) {
  const dice = openDice(seededDice(`contracts/${campaign.seed}/${gang.id}`));
  const order = CONTRACTS.map((contract) => ({ contract, lot: dice.roll(1e6) })).sort((a, b) => a.lot - b.lot);
  const first = (ON_THE_BOARD * (weekOf(campaign) - 1)) % order.length;
  return order.slice(first, first + ON_THE_BOARD).map(({ contract }) => contract);
}

function worthOfProfile({ rules: { market } }: Game, id: string) {
  return Math.max(LEAST_WORTH, strengthOf(market, fighterOfProfile(findNamed(market.profiles, 'profile', id))));
}

function enemiesFor(game: Game, { chief, ranks, odds }: Contract, party: readonly Member[]) {
  const budget = odds * mightOf(game, party);
  const enemies = chief && worthOfProfile(game, chief) <= (2 * budget) / 3 ? [chief] : [];
  const spent = () => sum(enemies.map((id) => worthOfProfile(game, id)));
  do enemies.push(ranks[enemies.length % ranks.length]);
  while (enemies.length < MOST_A_SIDE && spent() + worthOfProfile(game, ranks[0]) / 2 < budget);
  return { enemies, worth: spent() };
}

/** All that a party can know before it goes. A strategist adds to any groundwork. */
export function termsFor(game: Game, contract: Contract, party: readonly Member[]) {
  const hands = party.filter((member) => hasHands(game, member));
  const { enemies, worth } = enemiesFor(game, contract, party);
  const planning = contract.groundwork.skill === 'strategy' ? 0 : bestLevel(game, hands, 'strategy');
  const check = bestCheck(game, hands, contract.groundwork);
  const fee = 5 * Math.ceil((contract.rate * worth) / 5);
  return {
    enemies,
    thinned: enemies.slice(0, Math.max(1, enemies.length - Math.ceil(THINNED * enemies.length))),
    fee,
    goodFee: Math.round(fee * (1 + GOOD_TERMS)),
    groundwork: check && checkFor(check.member, check.name, check.need + planning),
    haggling: bestCheck(game, hands, HAGGLING),
  };
}

export const whyNoContract = ({ campaign }: Game, { tallies }: Gang) =>
  tallies.contracted === weekOf(campaign) ? 'The gang has taken a contract this week.' : undefined;

export const whyNotGo = (game: Game, member: Member) =>
  whyIdle(game, member) ?? (planFor(game, member) && `${member.sheet.name} is out with another party.`);

const THE_DAY_IS_GONE = { do: 'each', effects: [{ do: 'absent', why: 'away on a contract', days: 0 }] };

export function takeContract(step: Step, command: { gang: string; contract: string; party: string[] }) {
  const gang = gangOf(step, command.gang);
  const contract = contractsFor(step, gang).find(({ id }) => id === command.contract);
  insist(contract, 'That contract is not on the board this week.');
  refuseFor(whyNoContract(step, gang));
  const ids = [...new Set(command.party)];
  const party = ids.map((id) => memberOf(step, id));
  insist(party.length <= MOST_A_SIDE, `A party may be ${MOST_A_SIDE} strong.`);
  for (const member of party) {
    insist(member.gang === gang.id, `${member.sheet.name} is not in the gang.`);
    refuseFor(whyNotGo(step, member));
  }
  const { groundwork, haggling, ...terms } = termsFor(step, contract, party);
  insist(groundwork && haggling, 'Choose who goes.');
  setTally(gang, 'contracted', weekOf(step.campaign));
  const { name, scenario, place, enemy, night } = contract;
  const scope = { gang: gang.id, party: ids, place };
  tell(step, scope, `The gang takes a contract: ${name}.`);
  const feeAt = (spare: number) => (spare < 0 ? terms.fee : terms.goodFee);
  const fee = feeAt(rollCheck(step, scope, haggling, (spare) => `settles on ${thrones(feeAt(spare))}.`));
  const isReady =
    rollCheck(step, scope, groundwork, (spare) => contract.groundwork[spare < 0 ? 'failed' : 'passed']) >= 0;
  startFight(step, scope, {
    name,
    scenario,
    conditions: night ? ['night'] : [],
    sides: [sideOf(step, gang.id, ids), { ...creaturesOf(step, isReady ? terms.thinned : terms.enemies), name: enemy }],
    won: [{ do: 'thrones', amount: fee, why: `Contract: ${name}` }, ...contract.won, THE_DAY_IS_GONE],
    lost: [{ do: 'note', text: `${name}: the contract is failed, and pays nothing.`, tone: 'bad' }, THE_DAY_IS_GONE],
  });
}

export const CONTRACT_EFFECTS = {
  deserter: effect({}, (step, scope) => {
    const gang = gangOf(step, scope.gang);
    if (!hasRoom(step, gang)) return tell(step, scope, 'The gang has no room, so the deserter goes her own way.');
    const profile = findNamed(step.rules.market.profiles, 'profile', 'ex-guardsman');
    const sheet = fighterOfProfile(profile, undefined, { ...freshFace(step, gang), named: gang.survivors });
    const { id } = enrol(step, gang, { ...sheet, weapons: ['Lasgun'] }, ownerForRecruits(step, gang));
    tell(step, { ...scope, member: id }, `${sheet.name} cuts off her badges, and joins the gang.`, {
      tone: 'good',
      notable: true,
    });
  }),
};
