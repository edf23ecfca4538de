// The Free Trader, who may have anything on the book's list in a given week.

import { tell, thrones } from '../../../campaign/journal';
import { spend } from '../../../campaign/ledger';
import { placeOf } from '../../../campaign/map/routes';
import { type Item, itemsOf } from '../../../campaign/members/kit';
import { handsOf } from '../../../campaign/members/queries';
import type { Gang } from '../../../campaign/state/gang';
import { clearTallies, type Game, insist, type Step, setTally } from '../../../campaign/step';
import { priceFor, whyNotShop } from '../../../campaign/trade/market';
import { type Deal, shopper } from '../../../campaign/trade/shopping';
import { rollMany, sum } from '../../../rules/dice';
import { COMMON, inThrones, type Listing, markUpDice, PRICE_LIST } from './prices';
import { bestLevel } from './talents';

/** Something to ask for. */
export interface Good extends Listing {
  id: string;
  name: string;
}

/** A settlement with room for no more territories than this is out of the way. */
const BACKWATER = 3;
const QUOTE = 'quote ';
const NONE = -1;

/** Where the gang is dealing, and the D6 that it pays for each 100 credits. */
export function pitchOf(game: Game, gang: Gang) {
  const { name, room } = placeOf(game, gang.home);
  if (gang.outlaw) return { name: 'The black market', dice: 3 };
  if (!whyNotShop(game, gang)) return { name: 'Gelttown', dice: 0 };
  return { name, dice: room <= BACKWATER ? 2 : 1 };
}

const diceFor = (game: Game, gang: Gang, listing: Listing) => pitchOf(game, gang).dice * markUpDice(listing);

/** A price tag does not move, so common kit carries the mark-up at its average. */
export const steadyMarkUp = (game: Game, gang: Gang, listing: Listing) =>
  inThrones(listing.credits + 3.5 * diceFor(game, gang, listing)) - inThrones(listing.credits);

export function stallMarkUp(game: Game, gang: Gang, { id }: Item) {
  const listing = PRICE_LIST.get(id);
  return listing ? steadyMarkUp(game, gang, listing) : 0;
}

/** Whatever the stalls do not sell. Bionics are Valorum's. */
export function goodOf({ id, name, availability }: Item): Good | undefined {
  const listing = PRICE_LIST.get(id);
  if (listing && availability !== 'workshop' && (listing.need > COMMON || availability !== 'common'))
    return { id, name, ...listing };
}

export const itemsForSale = (game: Game) => itemsOf(game).filter(goodOf);

/** A 1 never finds what is rare. */
export const needFor = (game: Game, gang: Gang, { need }: Listing, searches: boolean) =>
  need === COMMON ? need : Math.max(2, need - Number(searches) - bestLevel(game, handsOf(game, gang.id), 'trade'));

const priceWith = (gang: Gang, { credits }: Listing, searches: boolean, markUp: number) =>
  priceFor(gang, inThrones((credits + markUp) * (searches ? 2 : 1)));

/** The least and the most that it may be. */
export const priceRange = (game: Game, gang: Gang, listing: Listing, searches: boolean) =>
  [1, 6].map((face) => priceWith(gang, listing, searches, face * diceFor(game, gang, listing)));

export const hasAsked = ({ tallies }: Gang, { id }: Good) => Boolean(tallies[QUOTE + id]);

/** The price of what he has in this week. */
export const quoteFor = ({ tallies }: Gang, { id }: Good) =>
  tallies[QUOTE + id] > 0 ? tallies[QUOTE + id] : undefined;

export const forgetQuotes = (gang: Gang) => clearTallies(gang, QUOTE);

export function enquire(step: Step, deal: Deal, good: Good, searches: boolean) {
  const { gang, scope } = shopper(step, deal);
  insist(!hasAsked(gang, good), 'The Free Trader has been asked for that this week.');
  const [need, total] = [needFor(step, gang, good, searches), step.dice.roll(6)];
  const roll = { label: `${searches ? 'Searched out' : 'In stock'} on ${need}+`, die: 'D6', total };
  if (total < need) {
    setTally(gang, QUOTE + good.id, NONE);
    return tell(step, scope, `${good.name}: the Free Trader has none this week.`, { roll });
  }
  const dice = diceFor(step, gang, good);
  const markUp = sum(rollMany(step.dice, dice, 6));
  const price = priceWith(gang, good, searches, markUp);
  setTally(gang, QUOTE + good.id, price);
  const working = dice ? ` His mark-up on ${dice}D6 is ${markUp} credits.` : '';
  tell(step, scope, `${good.name}: the Free Trader wants ${thrones(price)}.${working}`, { roll, tone: 'good' });
}

/** With `only`, he has no second one. */
export function takeQuote(gang: Gang, good: Good, only: boolean) {
  const price = quoteFor(gang, good);
  insist(price, 'The Free Trader does not have that.');
  if (only) setTally(gang, QUOTE + good.id, NONE);
  return price;
}

export function payTrader(step: Step, deal: Deal, name: string, price: number) {
  const { account, scope } = shopper(step, deal);
  spend(step, account, price, `Bought ${name}`);
  tell(step, scope, `Bought from the Free Trader: ${name}, ${thrones(price)}.`);
}
