// What is worked out from a file. An edit replaces only the fighter that it touches, so the rest are remembered.
import type { FighterFile, GangFile } from '../../../content/gang';
import { fighterCost } from '../../../gang/cost';
import { faultsOf, isBarred } from '../../../gang/legality';
import { fighterFrom } from '../../../gang/readGang';
import { remember } from '../../../present/remember';
import { sum } from '../../../rules/dice';
import { MARKET } from '../../../ruleset/profiles';

export function remembered<File extends object, Value>(work: (file: File) => Value) {
  const known = new WeakMap<File, Value>();
  return (file: File) => remember(known, file, () => work(file));
}

export const fighterOf = remembered((file: FighterFile) => fighterFrom(MARKET, file));

export const costOf = (file: FighterFile) => fighterCost(MARKET, file);

export const totalOf = ({ fighters }: GangFile) => sum(fighters.map((file) => costOf(file).total));

export const verdictOf = remembered((gang: GangFile) => {
  const faults = faultsOf(MARKET, gang);
  return { faults, barred: isBarred(gang, faults) };
});
