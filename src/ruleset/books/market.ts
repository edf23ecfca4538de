import type { Market } from '../../gang/profiles';
import { builtInGangFiles } from '../catalogue';
import { MARKET, profilesIn } from '../profiles';
import { bookOf } from './library';

const markets = new Map<string, Market>([['', MARKET]]);

/** The core's items and profiles, and then those of books that have been loaded. */
export function marketOf(ids: readonly string[] = []): Market {
  const sorted = ids.toSorted();
  const known = markets.get(sorted.join());
  if (known) return known;
  const books = sorted.map(bookOf);
  const shelves = [MARKET, ...books.flatMap(({ packs }) => packs)];
  const market = {
    traits: MARKET.traits,
    weapons: shelves.flatMap(({ weapons }) => weapons),
    armour: shelves.flatMap(({ armour }) => armour),
    ammo: shelves.flatMap(({ ammo }) => ammo),
    gear: shelves.flatMap(({ gear }) => gear),
    skills: shelves.flatMap(({ skills }) => skills),
    profiles: [...MARKET.profiles, ...books.flatMap(({ profileGroups }) => profilesIn(profileGroups()))],
  };
  markets.set(sorted.join(), market);
  return market;
}

/** The built-in gangs, and then those of books that have been loaded. */
export const gangFilesOf = (ids: readonly string[] = []) => [
  ...builtInGangFiles(),
  ...ids.flatMap((id) => bookOf(id).gangs()),
];
