import type { FighterFile, GangFile } from '../../../content/gang';
import { candidateOf, isHeavy } from '../../../gang/fighterRules';
import { whyNot } from '../../../gang/legality';
import { marketOf, wholeMarket } from '../../../ruleset/books/market';
import { costOf, remembered, totalOf } from './appraisal';

const heavy = remembered((file: FighterFile) => isHeavy(candidateOf(wholeMarket(), file)));

/**
 * What a change to one fighter would cost, and the rules that it would break. A shelf asks this of every item, so the
 * fighter is judged apart from its gang, and the gang's own rules are left to the verdict that follows a purchase.
 */
export function offerOf(gang: GangFile, fighter: FighterFile, changed: FighterFile) {
  const market = marketOf(gang.books);
  const price = costOf(changed, market).total - costOf(fighter, market).total;
  const faults = whyNot(market, { fighters: [fighter] }, 0, changed).filter(
    ({ rule }) => rule !== 'repairer' || !gang.fighters.some(heavy),
  );
  return { price, faults };
}

export const isTooDear = (gang: GangFile, price: number) =>
  price > 0 && gang.budget !== undefined && totalOf(gang) + price > gang.budget;
