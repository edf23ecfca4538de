// Master-crafting. The Free Trader must first find somebody who can work on that kind of weapon.
import { itemOf, weaponsOn, whyNotCarry, withWare } from '../../../campaign/members/kit';
import { whyIdle } from '../../../campaign/members/queries';
import type { Member } from '../../../campaign/state/member';
import { type Game, gangOf, insist, memberOf, refuseFor, type Step } from '../../../campaign/step';
import { weaponFrom } from '../../../gang/equip';
import { fitsOn } from '../../../gang/fittings';
import { CREDITS_A_THRONE, isMasterwork, PRICE_LIST, VERY_RARE } from './prices';
import { enquire, payTrader, takeQuote } from './trader';

const TIMES_THE_PRICE = 4;

/** What could be done to one of a member's weapons, and the work as a thing to ask for. */
export function commissionFor(game: Game, { sheet }: Member, slot: number) {
  const { market } = game.rules;
  const ware = weaponsOn(sheet).at(slot);
  insist(ware, 'There is no such weapon.');
  const [weapon, { id, name, cost }] = [weaponFrom(market, ware), itemOf(game, ware.name)];
  const crafts = market.gear.filter(
    (gear) =>
      isMasterwork(gear) &&
      fitsOn(weapon, gear) &&
      !whyNotCarry(game, sheet, withWare(game, sheet, { name: gear.name, with: [] }, slot)),
  );
  // By the book's price alone, some work could be sold on at a profit.
  const credits = TIMES_THE_PRICE * Math.max(PRICE_LIST.get(id)?.credits ?? 0, CREDITS_A_THRONE * cost, 1);
  const good = {
    id: `${id} crafting`,
    name: `Master-crafting for the ${name.toLowerCase()}`,
    credits,
    need: VERY_RARE,
  };
  return { weapon, crafts, good };
}

interface Order {
  member: string;
  slot: number;
  purse?: string;
}

function orderOf(game: Game, { member: id, slot, purse }: Order) {
  const member = memberOf(game, id);
  refuseFor(whyIdle(game, member));
  const commission = commissionFor(game, member, slot);
  insist(commission.crafts.length, 'Nothing more can be done for that weapon.');
  return { ...commission, member, deal: { gang: member.gang, purse } };
}

export const CRAFTING_COMMANDS = {
  askForCraftsman(step: Step, command: Order & { searches?: boolean }) {
    const { deal, good } = orderOf(step, command);
    enquire(step, deal, good, Boolean(command.searches));
  },

  masterCraft(step: Step, command: Order & { craft: string }) {
    const { member, deal, good, crafts } = orderOf(step, command);
    const craft = crafts.find(({ id }) => id === command.craft);
    insist(craft, 'That cannot be done to that weapon.');
    const name = `${craft.name} for ${member.sheet.name}`;
    const price = takeQuote(gangOf(step, member.gang), good, true);
    payTrader(step, deal, name, price);
    for (const hooks of step.rules.hooks) hooks.bought?.(step, { gang: member.gang }, craft, price);
    member.sheet = withWare(step, member.sheet, { name: craft.name, with: [] }, command.slot);
  },
};
