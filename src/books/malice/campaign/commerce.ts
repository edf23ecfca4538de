// Selling, haggling and trading in.
import { bestOf, checkFor, rollCheck } from '../../../campaign/checks';
import { tell, thrones } from '../../../campaign/journal';
import { type Item, itemOf, stow, unstow, wareName } from '../../../campaign/members/kit';
import { membersAmong, statOf } from '../../../campaign/members/queries';
import type { Gang, Ware } from '../../../campaign/state/gang';
import { type Game, insist, type Step, setTally } from '../../../campaign/step';
import { leaderHas, listPriceOf, priceFor } from '../../../campaign/trade/market';
import { type Deal, inGelttown, payFor } from '../../../campaign/trade/shopping';
import { RARITY, rarityOf } from './availability';
import { issuedItem } from './requisition';

/** In hundredths. */
export const SALE = { common: 5, rare: 25, fence: 25, degree: 10, tradeIn: 50, eachRung: 10 };

/** The tally is one more than the degrees of success, so that a failure is remembered too. */
export const hasHaggled = ({ tallies }: Gang) => Boolean(tallies.commerce);
export const haggledBy = ({ tallies }: Gang) => SALE.degree * ((tallies.commerce ?? 1) - 1);

export function saleShare(game: Game, gang: Gang, ware: Ware) {
  const usual = rarityOf(itemOf(game, ware.name)) >= RARITY.rare ? SALE.rare : SALE.common;
  return (usual + haggledBy(gang) + (leaderHas(game, gang, 'fence') ? SALE.fence : 0)) / 100;
}

/** In hundredths. It is 0 unless what is given is the rarer. */
export function discountFor(gang: Gang, given: Item, wanted: Item) {
  const rungs = rarityOf(given) - rarityOf(wanted);
  return rungs > 0 ? Math.min(100, SALE.tradeIn + SALE.eachRung * (rungs - 1) + haggledBy(gang)) : 0;
}

export const tradeInPrice = (game: Game, gang: Gang, given: Item, wanted: Item) =>
  Math.ceil((priceFor(gang, listPriceOf(game, wanted)) * (100 - discountFor(gang, given, wanted))) / 100);

export const hagglerOf = (game: Game, { market }: Gang) =>
  bestOf(
    membersAmong(game, market?.traders ?? []).map((member) =>
      checkFor(member, 'Leadership', statOf(game, member, 'ld')),
    ),
  );

const degreesFor = (spare: number) => (spare < 0 ? 0 : 1 + Math.floor(spare / 2));

export const COMMERCE_COMMANDS = {
  talkUp(step: Step, command: Deal) {
    const { gang, scope } = inGelttown(step, command);
    const check = hagglerOf(step, gang);
    insist(check, 'None of the gang’s traders is there to haggle.');
    insist(!hasHaggled(gang), 'The dealers have heard it all this week.');
    const spare = rollCheck(step, scope, check, (pips) =>
      pips < 0
        ? 'cannot move the dealers.'
        : `talks this week’s sales and trade-ins up by ${SALE.degree * degreesFor(pips)}%.`,
    );
    setTally(gang, 'commerce', 1 + degreesFor(spare));
  },

  tradeIn(step: Step, command: Deal & { stashed: number; item: string }) {
    const { gang, scope } = inGelttown(step, command);
    const wanted = issuedItem(step, command.item);
    const ware = unstow(gang, command.stashed);
    const given = itemOf(step, ware.name);
    const [discount, price] = [discountFor(gang, given, wanted), tradeInPrice(step, gang, given, wanted)];
    insist(discount, `${given.name} is no rarer than ${wanted.name}.`);
    stow(gang, [{ name: wanted.name, with: [] }]);
    tell(
      step,
      scope,
      `Traded in: ${wareName(step, ware)}, for ${discount}% off ${wanted.name}. ${thrones(price)} to pay.`,
    );
    payFor(step, scope, wanted, price);
  },
};
