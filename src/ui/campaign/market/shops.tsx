import type { ComponentChild, FunctionComponent } from 'preact';
import { PlacePicture, ShopSign, TerritoryPicture } from '../pictures/Pictures';
import { fromBook } from './fromBook';
import { Hiring } from './Hiring';
import type * as millenniumShops from './millennium/shops';
import { Outpost } from './Outpost';
import { RareTrade } from './RareTrade';
import { Selling } from './Selling';
import { Stable } from './Stable';
import type * as townShops from './town/shops';
import { Valorum } from './Valorum';

export interface Shop {
  id: string;
  name: string;
  blurb: string;
  sign(): ComponentChild;
  Goods: FunctionComponent;
  /** It needs no trip to Gelttown. */
  anywhere?: boolean;
  /** Whom it kits out. */
  serves?: 'anyone' | 'hands';
  book?: string;
}

const inTown = (name: keyof typeof townShops) => ({
  book: 'settlement-week',
  Goods: fromBook(async () => (await import('./town/shops'))[name]),
});
const ofMalice = (name: 'Quartermaster' | 'TradeIns') => ({
  book: 'malice',
  Goods: fromBook(async () => (await import('./malice/shops'))[name]),
});
const ofMillennium = (name: keyof typeof millenniumShops) => ({
  book: 'dark-millennium',
  Goods: fromBook(async () => (await import('./millennium/shops'))[name]),
  anywhere: true,
});

const SELLING: Shop = {
  id: 'selling',
  name: 'Selling',
  blurb: 'Half price for anything in the stash. A Fence gets all of it, and so does a rare find.',
  sign: () => <TerritoryPicture kind="guilder-contact" />,
  Goods: () => <Selling />,
};

const SHOPS: Shop[] = [
  {
    id: 'outpost',
    name: 'Common kit',
    blurb: 'Every settlement has a stall. Buy for the stash, or straight onto a fighter.',
    sign: () => <ShopSign shop="outpost" />,
    Goods: Outpost,
    serves: 'anyone',
    anywhere: true,
  },
  {
    id: 'hiring',
    name: 'Hiring hall',
    blurb: 'Recruits report to the base at once.',
    sign: () => <ShopSign shop="hiring" />,
    Goods: Hiring,
    anywhere: true,
  },
  {
    id: 'trader',
    name: 'Free Trader',
    blurb: 'Ask once a week for each thing. Having him search is +1, and doubles the price.',
    sign: () => <ShopSign shop="trader" />,
    ...ofMillennium('FreeTrader'),
  },
  {
    id: 'contracts',
    name: 'Contracts',
    blurb: 'Two are pinned up each week, and the gang may take one.',
    sign: () => <ShopSign shop="contracts" />,
    ...ofMillennium('Contracts'),
  },
  {
    id: 'quartermaster',
    name: 'Quartermaster',
    blurb: 'The gang’s patron gives kit for nothing, on a D100 against its influence.',
    sign: () => <ShopSign shop="quartermaster" />,
    ...ofMalice('Quartermaster'),
  },
  {
    id: 'rare',
    name: 'Rare trade',
    blurb: 'What is under the counter this week is gone by the next. It goes into the stash.',
    sign: () => <ShopSign shop="rare" />,
    Goods: RareTrade,
  },
  SELLING,
  {
    id: 'trade-ins',
    name: 'Trade-ins',
    blurb: 'Half off for something rarer, and a tenth more for each further step of rarity.',
    sign: () => <ShopSign shop="tradeIns" />,
    ...ofMalice('TradeIns'),
  },
  {
    id: 'workshop',
    name: 'Valorum',
    blurb: 'New limbs for old, and anything with an engine.',
    sign: () => <ShopSign shop="workshop" />,
    Goods: Valorum,
    serves: 'hands',
  },
  {
    id: 'creatures',
    name: 'Creature shop',
    blurb: 'Pets and mounts. A beast that is not fed each week fends for itself.',
    sign: () => <ShopSign shop="creatures" />,
    Goods: () => <Stable beasts />,
  },
  { ...SELLING, ...inTown('Dealers') },
  {
    id: 'weaponsmith',
    name: 'Weaponsmith',
    blurb: 'Every gain costs something else. A bodge is repaired free on the next visit.',
    sign: () => <ShopSign shop="weaponsmith" />,
    serves: 'hands',
    ...inTown('Weaponsmith'),
  },
  {
    id: 'doc',
    name: 'The Doc',
    blurb: 'He fits any bionic that the gang brings with it.',
    sign: () => <ShopSign shop="doc" />,
    serves: 'hands',
    ...inTown('Doc'),
  },
  {
    id: 'streets',
    name: 'On the town',
    blurb: 'A trader meets one event, and may stay out for more, up to its Initiative.',
    sign: () => <PlacePicture place="gelttown" />,
    ...inTown('Streets'),
  },
];

const MALICE_SELLING = 'A twentieth of its price, or a quarter if it is rare. Haggle first, under Trade-ins.';

/** A book's shop takes the place of the core's of the same id. */
export function shopsIn(books: readonly string[]) {
  const open = SHOPS.filter(({ book }) => !book || books.includes(book)).map((shop) =>
    shop.id === SELLING.id && books.includes('malice') ? { ...shop, blurb: MALICE_SELLING } : shop,
  );
  return [...new Map(open.map((shop) => [shop.id, shop])).values()];
}
