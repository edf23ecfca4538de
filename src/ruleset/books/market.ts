import type { Market } from '../../gang/profiles';
import { builtInGangFiles } from '../catalogue';
import { MARKET, profilesIn } from '../profiles';
import { bookOf, lent, loadedBooks, withNeeds } from './library';
import type { OpenBook } from './openBook';

const markets = new Map<string, { books: OpenBook[]; market: Market }>();

export function marketWith(base: Market, books: readonly OpenBook[]): Market {
  const shelves = [base, ...books.flatMap(({ packs }) => packs)];
  const profiles = books.flatMap(({ id, profileGroups }) =>
    profilesIn(profileGroups()).map((profile) => ({ ...profile, book: id })),
  );
  return {
    traits: base.traits,
    weapons: shelves.flatMap(({ weapons }) => weapons),
    armour: shelves.flatMap(({ armour }) => armour),
    ammo: shelves.flatMap(({ ammo }) => ammo),
    gear: shelves.flatMap(({ gear }) => gear),
    skills: shelves.flatMap(({ skills }) => skills),
    profiles: [...base.profiles, ...profiles],
  };
}

/** The core's items and profiles, and then those of books that have been loaded. */
export function marketOf(ids: readonly string[] = []): Market {
  if (!ids.length) return MARKET;
  const sorted = withNeeds(ids).sort();
  const books = sorted.map(bookOf);
  const known = markets.get(sorted.join());
  // A GM's pack may have been replaced since.
  if (known?.books.every((book, place) => book === books[place])) return known.market;
  const market = marketWith(MARKET, books);
  markets.set(sorted.join(), { books, market });
  return market;
}

const withLent = new Map<Market, Market>();

/** Lets `wholeMarket` find the names in a campaign's copy of a pack. The latest is looked in first. */
export function lend(key: string, book: OpenBook) {
  lent.delete(key);
  lent.set(key, book);
  withLent.clear();
}

/** For looking up a name, which no two books share. What is on offer, and at what price, is for `marketOf` to say. */
export function wholeMarket() {
  const market = marketOf(loadedBooks());
  if (lent.size && !withLent.has(market)) withLent.set(market, marketWith(market, [...lent.values()].reverse()));
  return withLent.get(market) ?? market;
}

/** The built-in gangs, and then those of books that have been loaded. */
export const gangFilesOf = (ids: readonly string[] = []) => [
  ...builtInGangFiles(),
  ...withNeeds(ids).flatMap((id) => bookOf(id).gangs()),
];
