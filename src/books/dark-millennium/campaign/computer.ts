// How the computer uses the Free Trader and the contract board.

import { attempt } from '../../../campaign/computer/attempt';
import { handOut, wantedAmong } from '../../../campaign/computer/spending';
import { canPay } from '../../../campaign/ledger';
import type { Item } from '../../../campaign/members/kit';
import { dearestFirst, leaderOf, spareHandsOf } from '../../../campaign/members/queries';
import type { Gang } from '../../../campaign/state/gang';
import { oneAmong, rollFor, type Step } from '../../../campaign/step';
import { contractsFor, takeContract, whyNotGo } from './contracts';
import { CRAFTING_COMMANDS, commissionFor } from './crafting';
import { DEALING_COMMANDS } from './dealing';
import { magazinesOf, ROUND_COMMANDS, roundsOver } from './rounds';
import { goodOf, itemsForSale, priceRange } from './trader';

const ASKED_A_WEEK = 3;
/** It keeps this many times a price in the bank, and searches when it has twice that. */
const CUSHION = 2;
const PARTY = 4;
/** Its chance in six of taking a contract in a week. */
const EAGERNESS = { survivors: 3, rivals: 1 };

export function buyAmmunition(step: Step, gang: Gang) {
  for (const { gun, rounds } of magazinesOf(step, gang)) {
    const [deal, short] = [{ gang: gang.id, gun: gun.id }, () => -roundsOver(gang, gun.id)];
    if (short() > 0) attempt(() => ROUND_COMMANDS.askForRounds(step, { ...deal, searches: short() > rounds }));
    while (short() > 0 && attempt(() => ROUND_COMMANDS.buyRounds(step, deal)));
  }
}

export function seeTrader(step: Step, gang: Gang) {
  const affords = (item: Item, times: number) => {
    const good = goodOf(item);
    return good && canPay(step, gang.id, times * priceRange(step, gang, good, false)[1]);
  };
  const within = itemsForSale(step).filter((item) => affords(item, CUSHION));
  let asked = 0;
  for (const item of wantedAmong(step, gang, within)) {
    if (asked++ === ASKED_A_WEEK) return;
    const deal = { gang: gang.id, item: item.id };
    attempt(() => DEALING_COMMANDS.askTrader(step, { ...deal, searches: affords(item, 2 * CUSHION) }));
    if (affords(item, CUSHION) && attempt(() => DEALING_COMMANDS.buyFromTrader(step, deal))) handOut(step, gang);
  }
}

/** For the weapon in the leader's hand. */
export function seeCraftsman(step: Step, gang: Gang) {
  const leader = leaderOf(step, gang.id);
  if (!leader?.sheet.weapons.length || leader.owner) return;
  const { crafts, good } = commissionFor(step, leader, 0);
  if (!crafts.length || !canPay(step, gang.id, CUSHION * priceRange(step, gang, good, false)[1])) return;
  const order = { member: leader.id, slot: 0 };
  attempt(() => CRAFTING_COMMANDS.askForCraftsman(step, order));
  attempt(() => CRAFTING_COMMANDS.masterCraft(step, { ...order, craft: oneAmong(step, crafts).id }));
}

export function seekWork(step: Step, gang: Gang) {
  const free = dearestFirst(step, spareHandsOf(step, gang)).filter(
    (member) => !member.sheet.leader && !member.ailments.length && !whyNotGo(step, member),
  );
  if (free.length < PARTY || rollFor(step, 'D6') > EAGERNESS[gang.survivors ? 'survivors' : 'rivals']) return;
  const contract = oneAmong(step, contractsFor(step, gang)).id;
  attempt(() => takeContract(step, { gang: gang.id, contract, party: free.slice(0, PARTY).map(({ id }) => id) }));
}
