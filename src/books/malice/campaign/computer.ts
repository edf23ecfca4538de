// How the computer deals with its patron.
import { attempt } from '../../../campaign/computer/attempt';
import { handOut, wantedAmong } from '../../../campaign/computer/spending';
import { canPay } from '../../../campaign/ledger';
import { type Item, itemOf } from '../../../campaign/members/kit';
import type { Gang } from '../../../campaign/state/gang';
import type { Step } from '../../../campaign/step';
import { issuedIn } from './availability';
import { COMMERCE_COMMANDS, discountFor, tradeInPrice } from './commerce';
import { exposureFor, REQUISITION_COMMANDS, targetFor, triesLeft, whyNoPrivilege } from './requisition';
import { raidChanceOf } from './subtlety';

/** The chance of a raid at which it asks only for what leaves no trail. */
const WARY = 15;

function requisition(step: Step, gang: Gang) {
  const isQuiet = (item: Item) => raidChanceOf(gang) < WARY || !exposureFor(step, item);
  const hopeOf = (item: Item) => item.cost * targetFor(step, gang, item);
  const likely = issuedIn(step).filter((item) => isQuiet(item) && hopeOf(item) > 0);
  const [item] = wantedAmong(step, gang, likely, hopeOf);
  if (!item || !attempt(() => REQUISITION_COMMANDS.requisition(step, { gang: gang.id, item: item.id }))) return;
  handOut(step, gang);
  if (triesLeft(step, gang)) requisition(step, gang);
}

/** Before the stash is sold off. */
export function barter(step: Step, gang: Gang) {
  for (let place = gang.stash.length - 1; place >= 0; place--) handOut(step, gang, place);
  if (!gang.stash.length || !attempt(() => COMMERCE_COMMANDS.talkUp(step, { gang: gang.id }))) return;
  for (let stashed = gang.stash.length - 1; stashed >= 0; stashed--) {
    const given = itemOf(step, gang.stash[stashed].name);
    const isFair = (item: Item) =>
      discountFor(gang, given, item) && canPay(step, gang.id, 3 * tradeInPrice(step, gang, given, item));
    const [item] = wantedAmong(step, gang, issuedIn(step).filter(isFair));
    if (item && attempt(() => COMMERCE_COMMANDS.tradeIn(step, { gang: gang.id, stashed, item: item.id })))
      handOut(step, gang);
  }
}

export function seeQuartermaster(step: Step, gang: Gang) {
  const owed = issuedIn(step).filter((item) => !whyNoPrivilege(step, gang, item));
  const [item] = wantedAmong(step, gang, owed);
  if (item && attempt(() => REQUISITION_COMMANDS.pullRank(step, { gang: gang.id, item: item.id }))) handOut(step, gang);
  if (triesLeft(step, gang)) requisition(step, gang);
}
