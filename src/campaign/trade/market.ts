// Common kit and recruits are to be had anywhere. Everything else needs a day's trading in Gelttown.
import type { Weapon } from '../../content/items';
import { z } from '../../content/zod';
import { fittingCost } from '../../gang/fittings';
import { sum } from '../../rules/dice';
import { effect, run } from '../effects/run';
import { edgeOn, firstAnswer } from '../hooks';
import { namesOf, tell } from '../journal';
import { holds } from '../map/territories';
import { type Item, itemOf, valueOfWare } from '../members/kit';
import { hasTrait, leaderOf } from '../members/queries';
import { weekdayOf } from '../state/campaign';
import type { Scope } from '../state/effect';
import type { Gang, Ware } from '../state/gang';
import { type Member, WEEK } from '../state/member';
import { type Game, gangOf, rollFor, type Step, setTally } from '../step';
import { rollOn } from '../tables/rolling';

export const RARE_OFFERS = 'D3+1';
const OUTLAW_PRICES = 1.25;
const GUILDER_PRICE = 1.5;

export function whyNotShop(game: Game, gang: Gang) {
  if (gang.outlaw) return 'Gelttown is closed to outlaws.';
  if (!gang.market) return 'Nobody has been to trade in Gelttown this week.';
  return firstAnswer(game, (hooks) => hooks.whyNotTrade?.(game, gang));
}

export const leaderHas = (game: Game, gang: Gang, skill: string) => {
  const leader = leaderOf(game, gang.id);
  return leader?.fate === 'free' && hasTrait(game, leader, skill);
};

/** What a list price comes to for this gang, this week. */
export const priceFor = (gang: Gang, list: number) =>
  Math.ceil(list * (gang.outlaw ? OUTLAW_PRICES : (gang.market?.prices ?? 1)));

/** A fitting's price may depend on its weapon. */
export const listPriceOf = (game: Game, item: Item, weapon?: Weapon) =>
  firstAnswer(game, (hooks) => hooks.listPrice?.(item, weapon)) ??
  (weapon && 'fits' in item ? fittingCost(weapon, item) : item.cost);

/** What a stall asks, before this week's prices. */
export const stallPriceOf = (game: Game, gang: Gang, item: Item, weapon?: Weapon) =>
  listPriceOf(game, item, weapon) + sum(game.rules.hooks.map((hooks) => hooks.markUp?.(game, gang, item) ?? 0));

export const whyNotStocked = (game: Game, item: Item) =>
  item.availability === 'common'
    ? firstAnswer(game, (hooks) => hooks.whyNotStocked?.(item))
    : `${item.name} is not common kit.`;

/** Half, or all of it for a Fence. A rare find fetches all of it at the Treasure Exchange, and more from a Guilder. */
export function salePriceOf(game: Game, gang: Gang, ware: Ware) {
  const item = itemOf(game, ware.name);
  const isFind = ware.found && item.availability !== 'npc';
  const finds = holds(game, gang.id, 'guilder-contact') ? GUILDER_PRICE : 1;
  const usual =
    firstAnswer(game, (hooks) => hooks.saleShare?.(game, gang, ware)) ?? (leaderHas(game, gang, 'fence') ? 1 : 1 / 2);
  // In hundredths, so that tenths add up exactly.
  const share = isFind
    ? 100 * finds
    : Math.min(100, Math.round(100 * usual) + 10 * edgeOn(game, { gang: gang.id }, 'selling'));
  const value = valueOfWare(game, ware) - item.cost + Math.min(item.cost, listPriceOf(game, item));
  // A glut lowers what is paid too, or kit could be bought and sold at a profit for ever.
  return Math.floor(((value * share) / 100) * Math.min(1, gang.market?.prices ?? 1));
}

const rollOffers = (step: Step, scope: Scope, times: number) =>
  rollOn(step, { ...scope, forSale: true }, 'rare-trade', { times });

/** A player's fighter in town spends from that player's purse, except in a solo gang. */
export function traderScope(game: Game, { id, gang, owner, place }: Member): Scope {
  const account = game.campaign.mode === 'gm' || gangOf(game, gang).computer ? owner : null;
  return { gang, member: id, place, ...(account && { account }) };
}

export function visitMarket(step: Step, scope: Scope, traders: Member[]) {
  const gang = gangOf(step, scope.gang);
  if (gang.outlaw) return rollOn(step, scope, 'outlaws-in-gelttown');
  const fresh = traders.filter(({ id }) => !gang.market?.traders.includes(id));
  const isFirst = !gang.market;
  const isLastDay = weekdayOf(step.campaign) === WEEK - 1;
  if (isFirst) setTally(gang, 'tradedLate', Number(isLastDay));
  const market = gang.market ?? { traders: [], offers: [], prices: 1 };
  gang.market = { ...market, traders: [...market.traders, ...fresh.map(({ id }) => id)] };
  if (isFirst) {
    const text = `${namesOf(step, gang.market.traders)} ${fresh.length > 1 ? 'reach' : 'reaches'} Gelttown. Its shops are open ${isLastDay ? 'all next week' : 'until the week ends'}.`;
    tell(step, scope, text, { notable: true });
    rollOffers(step, { gang: gang.id }, rollFor(step, RARE_OFFERS));
  }
  for (const member of fresh) {
    const own = traderScope(step, member);
    if (member.sheet.leader && hasTrait(step, member, 'barter')) {
      tell(step, own, `A trader has kept something under the counter for ${member.sheet.name}.`);
      rollOffers(step, { gang: gang.id }, 1);
    }
    for (const hooks of step.rules.hooks) hooks.visited?.(step, own);
  }
}

export const MARKET_EFFECTS = {
  /** Multiplies how many rare offers there are. A half rounds down. */
  offers: effect({ times: z.number().min(0) }, (step, scope, { times }) => {
    const gang = gangOf(step, scope.gang);
    if (!gang.market) return;
    const { offers } = gang.market;
    const wanted = Math.floor(offers.length * times);
    gang.market = { ...gang.market, offers: offers.slice(0, wanted) };
    rollOffers(step, { gang: gang.id }, Math.max(0, wanted - offers.length));
  }),

  /** Sets what this week's prices are multiplied by. */
  prices: effect({ times: z.number().positive() }, (step, scope, { times }) => {
    const gang = gangOf(step, scope.gang);
    gang.market &&= { ...gang.market, prices: times };
  }),

  /** Somebody sells a ware for this much. It has left the stash. */
  sale: effect({ ware: z.looseObject({}), name: z.string(), price: z.int() }, (step, scope, { name, price }) =>
    run(step, scope, [{ do: 'thrones', amount: price, why: `Sold ${name}` }]),
  ),
};
