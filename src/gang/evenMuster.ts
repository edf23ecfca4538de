// Musters several sides at once: of the rosters drawn for each, those that make the evenest fight and leave least unspent.
// No fighter is changed to fit.
import seedrandom from 'seedrandom';
import type { FighterFile } from '../content/gang';
import { InputError } from '../content/inputError';
import { sum } from '../rules/dice';
import { type Force, type Forecast, forceOf, leadOf } from './forecast';
import { drawRosters, dressed, MUSTER_BUDGETS, type MusterRoll } from './muster';

/** How much forecast lead, in log-odds, is as bad as a whole budget left unspent. */
const THRIFT = 1;

const leastOf = <Item>(items: readonly Item[], measure: (item: Item) => number) =>
  items.map((item) => ({ item, amount: measure(item) })).reduce((a, b) => (b.amount < a.amount ? b : a));

/** A budget too small for some gang's cheapest fighter is raised for everyone. */
export const workingBudget = (rolls: readonly MusterRoll[], budget: number) =>
  Math.max(budget, ...rolls.map(({ recruits }) => Math.min(...recruits.map(({ cost }) => cost))));

/** Each side has a source of chance of its own. */
export function matchedRosters(
  forecast: Forecast,
  rolls: readonly MusterRoll[],
  asked: number,
  randoms: (() => number)[],
) {
  const budget = workingBudget(rolls, asked);
  const [firsts, ...others] = rolls.map((roll, place) =>
    drawRosters(randoms[place], roll, budget).map((roster) => ({ roster, ...forceOf(forecast, roll.gang, roster) })),
  );
  const unspent = ({ cost }: Force) => THRIFT * (1 - cost / budget);
  const lineUps = firsts.map((first) => {
    const matches = others.map((drawn) =>
      leastOf(drawn, (other) => Math.abs(leadOf(forecast, first, other)) + unspent(other)),
    );
    const sides = [first, ...matches.map(({ item }) => item)];
    return { sides, flaw: unspent(first) + sum(matches.map(({ amount }) => amount)) };
  });
  return leastOf(lineUps, ({ flaw }) => flaw).item.sides.map(({ roster }) => roster);
}

/** The same rolls, budget and seed give the same fighters, with each leader first. */
export function muster(forecast: Forecast, rolls: readonly MusterRoll[], asked: number, seed: string): FighterFile[][] {
  const { least, most } = MUSTER_BUDGETS;
  if (!(asked >= least && asked <= most))
    throw new InputError(`a gang is mustered to a budget of ${least} to ${most} thrones`);
  const randoms = rolls.map(({ gang }, place) => seedrandom.alea(`${gang}/${seed}/${place}`));
  return matchedRosters(forecast, rolls, asked, randoms).map((roster, place) =>
    dressed(randoms[place], rolls[place], roster),
  );
}
