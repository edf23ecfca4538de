import { type FighterFile, fighterFileSchema } from '../../content/gang';
import { parse } from '../../content/parse';
import { weaponFrom } from '../../gang/equip';
import { fighterFaults } from '../../gang/legality';
import { profileOf } from '../../gang/profiles';
import { run } from '../effects/run';
import { tell, thrones } from '../journal';
import { accountOf, payerFor, spend } from '../ledger';
import { type Item, issue, itemOf, stow, unstow, wareName, wareOf, weaponsOn } from '../members/kit';
import { hasTrait, whyIdle, worthOf } from '../members/queries';
import { enrol, hasRoom, ownerForRecruits } from '../members/recruits';
import { weekOf } from '../state/campaign';
import type { Scope } from '../state/effect';
import type { Gang } from '../state/gang';
import type { Member } from '../state/member';
import { type Game, gangOf, insist, memberOf, refuseFor, rollFor, type Step, setTally } from '../step';
import { rollOn } from '../tables/rolling';
import { leaderHas, priceFor, salePriceOf, stallPriceOf, whyNotShop, whyNotStocked } from './market';

/** With `purse`, a player pays and is paid in place of the bank. */
export interface Deal {
  gang: string;
  purse?: string;
}

export function commonPriceOf(game: Game, gang: Gang, item: Item, member?: Member, slot?: number) {
  const weapon = member && slot !== undefined && weaponsOn(member.sheet)[slot];
  return priceFor(gang, stallPriceOf(game, gang, item, weapon ? weaponFrom(game.rules.market, weapon) : undefined));
}

export function payFor(step: Step, scope: Scope, item: Item, price: number, name = item.name) {
  spend(step, accountOf(scope), price, `Bought ${name}`);
  for (const hooks of step.rules.hooks) hooks.bought?.(step, scope, item, price);
}

export function shopper(step: Step, { gang: id, purse }: Deal) {
  const gang = gangOf(step, id);

  return { gang, account: payerFor(step, gang, purse), scope: { gang: id, ...(purse && { account: purse }) } };
}

export function inGelttown(step: Step, deal: Deal) {
  const buyer = shopper(step, deal);
  refuseFor(whyNotShop(step, buyer.gang));
  return buyer;
}

function offerIn(gang: Gang, id: string) {
  const found = gang.market?.offers.find((each) => each.id === id);
  insist(gang.market && found, 'That is no longer on offer.');
  return { market: gang.market, found };
}

export const SHOPPING_COMMANDS = {
  /** Common kit, for the stash or for a member. `slot` is the weapon that a fitting goes on. */
  buy(step: Step, command: Deal & { item: string; member?: string; slot?: number }) {
    const { gang, scope } = shopper(step, command);
    const item = itemOf(step, command.item);
    const member = command.member ? memberOf(step, command.member) : undefined;
    refuseFor(whyNotStocked(step, item));
    insist(
      !('costShare' in item && item.costShare) || command.slot !== undefined,
      `${item.name} is bought for one weapon.`,
    );
    const price = commonPriceOf(step, gang, item, member, command.slot);
    const ware = wareOf(step, item.id);
    if (member) issue(step, member, ware, command.slot);
    else stow(gang, [ware]);
    tell(step, scope, `Bought for ${member?.sheet.name ?? 'the stash'}: ${item.name}, ${thrones(price)}.`);
    payFor(step, scope, item, price);
  },

  buyRare(step: Step, command: Deal & { offer: string; lot?: number }) {
    const { gang, scope } = inGelttown(step, command);
    const { market, found } = offerIn(gang, command.offer);
    const lot = found.lots[command.lot ?? 0];
    insist(lot, 'That is not on offer.');
    const [name, price] = [wareName(step, lot.ware), priceFor(gang, lot.price)];
    payFor(step, scope, itemOf(step, lot.ware.name), price, name);
    gang.market = { ...market, offers: market.offers.filter((other) => other !== found) };
    stow(gang, [lot.ware]);
    tell(step, scope, `Bought for the stash: ${name}, ${thrones(price)}.`);
  },

  haggle(step: Step, command: Deal & { offer: string }) {
    const { gang, scope } = inGelttown(step, command);
    const { market, found } = offerIn(gang, command.offer);
    const { dice, ...fixed } = found;
    insist(leaderHas(step, gang, 'haggle'), 'The leader cannot Haggle.');
    insist(dice, 'That price is settled.');
    const [[lot], total] = [found.lots, rollFor(step, dice)];
    const haggled = { ...fixed, lots: [{ ...lot, price: total }] };
    gang.market = { ...market, offers: market.offers.map((other) => (other === found ? haggled : other)) };
    const roll = { label: 'Haggle', die: dice, total };
    tell(step, scope, `${found.name} goes from ${lot.price} to ${thrones(total)}.`, { roll });
  },

  sell(step: Step, command: Deal & { stashed: number }) {
    const { gang, scope } = inGelttown(step, command);
    const ware = unstow(gang, command.stashed);
    const seller = { ...scope, member: gang.market?.traders[0] };
    if (itemOf(step, ware.name).id === 'mung-vase') return rollOn(step, scope, 'mung-vase');
    run(step, seller, [{ do: 'sale', ware, name: wareName(step, ware), price: salePriceOf(step, gang, ware) }]);
  },

  /** A beast, a vehicle or a servitor, with any upgrades and guns. */
  buyCreature(step: Step, command: Deal & { sheet: FighterFile }) {
    const { market } = step.rules;
    const { gang, account, scope } = inGelttown(step, command);
    const sheet = parse(fighterFileSchema, command.sheet);
    insist(profileOf(market, sheet)?.origin === 'stable', 'That is not for sale.');
    insist(hasRoom(step, gang), 'The gang has no room for more.');
    refuseFor(fighterFaults(market, sheet)[0]?.reason);
    const rare = weaponsOn(sheet).find(({ name }) => itemOf(step, name).availability === 'rare');
    insist(!rare, `${rare?.name} is not common kit.`);
    const price = priceFor(gang, worthOf(step, { sheet }));
    spend(step, account, price, `Bought ${sheet.name}`);
    const member = enrol(
      step,
      gang,
      { ...sheet, named: true, leader: false, experience: 0 },
      command.purse ?? ownerForRecruits(step, gang),
    );
    tell(step, { ...scope, member: member.id }, `Bought: ${member.sheet.name}, ${thrones(price)}.`, { tone: 'good' });
  },

  /** A Fixer hunts for one rare item, once a week. */
  fix(step: Step, command: { member: string; item: string }) {
    const member = memberOf(step, command.member);
    const item = itemOf(step, command.item);
    insist(hasTrait(step, member, 'fixer'), `${member.sheet.name} is no Fixer.`);
    insist(item.availability === 'rare' && item.cost, `${item.name} is not a rare item that is sold by itself.`);
    insist(member.tallies.fixed !== weekOf(step.campaign), 'A Fixer’s contacts are good for one try a week.');
    refuseFor(whyIdle(step, member) ?? whyNotShop(step, gangOf(step, member.gang)));
    setTally(member, 'fixed', weekOf(step.campaign));
    rollOn(step, { gang: member.gang, member: member.id, forSale: true, values: { item: item.name } }, 'fixer');
  },
};
