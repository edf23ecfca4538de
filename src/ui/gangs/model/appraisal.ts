// What is worked out from a file. An edit replaces only the fighter that it touches, so the rest are remembered.
import type { FighterFile, GangFile } from '../../../content/gang';
import type { Weapon } from '../../../content/items';
import { fighterCost } from '../../../gang/cost';
import { faultsOf, isBarred } from '../../../gang/legality';
import { fighterFrom } from '../../../gang/readGang';
import { remember } from '../../../present/remember';
import { sum } from '../../../rules/dice';
import { kitUnder } from '../../../ruleset/books/inForce';
import { marketOf, wholeMarket } from '../../../ruleset/books/market';

export function remembered<File extends object, Value>(work: (file: File) => Value) {
  const known = new WeakMap<File, Value>();
  return (file: File) => remember(known, file, () => work(file));
}

export const fighterOf = remembered((file: FighterFile) => fighterFrom(wholeMarket(), file));

/** A weapon as some books refit it, in a fighter's hands. */
export const weaponUnder = (file: FighterFile, weapon: Weapon, books?: readonly string[]) =>
  books?.length ? kitUnder({ ...fighterOf(file), weapons: [weapon] }, books).weapons[0] : weapon;

export const costOf = (file: FighterFile, market = wholeMarket()) => fighterCost(market, file);

export const totalOf = ({ fighters, books }: GangFile) =>
  sum(fighters.map((file) => costOf(file, marketOf(books)).total));

export const verdictOf = remembered((gang: GangFile) => {
  const faults = faultsOf(marketOf(gang.books), gang);
  return { faults, barred: isBarred(gang, faults) };
});
