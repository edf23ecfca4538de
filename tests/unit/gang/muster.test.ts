import { expect, test } from 'vitest';
import { fighterCost, gangCost } from '../../../src/gang/cost';
import { muster } from '../../../src/gang/evenMuster';
import { faultsOf } from '../../../src/gang/legality';
import { MOST_MUSTERED, MUSTER_BUDGETS } from '../../../src/gang/muster';
import { readGang } from '../../../src/gang/readGang';
import { boutSetup } from '../../../src/match/simulate';
import { builtInGangFiles, builtInGangs, builtInLevels, STARTER_GANGS } from '../../../src/ruleset/catalogue';
import { musterGangs, musterRollOf } from '../../../src/ruleset/musterGang';
import { MARKET } from '../../../src/ruleset/profiles';
import { seatGangs } from '../../../src/ruleset/skirmish';

const { least, usual, most } = MUSTER_BUDGETS;
const musterGang = (id, budget, seed) => musterGangs([id], budget, seed)[0];
const namesOf = ({ fighters }) => fighters.map(({ name }) => name);

test.each(builtInGangFiles().map(({ id }) => id))('%s musters a legal gang that spends its budget', (id) => {
  for (const budget of [2 * least, usual, most]) {
    const gang = musterGang(id, budget, 'test');
    expect(faultsOf(MARKET, gang)).toEqual([]);
    expect(gangCost(MARKET, gang).total).toBeGreaterThan(budget * (budget < usual ? 0.75 : 0.93));
    expect(gang.fighters.filter(({ leader }) => leader)).toEqual([gang.fighters[0]]);
    expect(gang.fighters.length).toBeLessThanOrEqual(MOST_MUSTERED);
    expect(new Set(namesOf(readGang(MARKET, gang))).size).toBe(gang.fighters.length);
  }
});

test("the book's 300 thrones muster a legal gang, with no leader if none can be had, and only the Arbites go over", () => {
  const gangs = builtInGangFiles().map(({ id }) => ({ id, ...musterGang(id, least, 'test') }));
  expect(gangs.flatMap((gang) => faultsOf(MARKET, gang))).toEqual([]);
  expect(gangs.filter((gang) => gangCost(MARKET, gang).total > least).map(({ id }) => id)).toEqual(['arbites']);
  expect(gangs.find(({ id }) => id === 'firebeards').fighters.some(({ leader }) => leader)).toBe(false);
});

test("a budget below one gang's cheapest fighter is raised for its enemy too", () => {
  const [arbites, vipers] = musterGangs(['arbites', 'crimson-vipers'], least, 'test');
  expect(arbites.fighters).toHaveLength(1);
  expect(vipers.budget).toBe(gangCost(MARKET, arbites).total);
  expect(gangCost(MARKET, vipers).total).toBeGreaterThan(least);
  expect(faultsOf(MARKET, vipers)).toEqual([]);
});

test('the gang that the forecast favours is held to less, by as much as evens the fight', () => {
  const rolls = ['orks', 'crimson-vipers'].map(musterRollOf);
  const spending = (edge) =>
    muster({ slope: 5, slopeGrowth: 0, might: {}, growth: {}, edge }, rolls, usual, 'test').map((fighters) =>
      fighters.reduce((total, fighter) => total + fighterCost(MARKET, fighter).total / usual, 0),
    );
  expect(Math.min(...spending({}))).toBeGreaterThan(0.95);
  const [orks, vipers] = spending({ orks: { 'crimson-vipers': 1 } });
  expect(vipers).toBeGreaterThan(0.95);
  expect(vipers - orks).toBeCloseTo(0.18, 1);
});

test('the standing rosters that name their profiles are legal', () => {
  for (const { id, value } of builtInGangFiles().filter(({ id }) => !STARTER_GANGS.includes(id)))
    expect(faultsOf(MARKET, value), id).toEqual([]);
});

test('the seed decides the roster', () => {
  expect(musterGang('orks', usual, 'a')).toEqual(musterGang('Orks', usual, 'a'));
  expect(musterGang('orks', usual, 'a')).not.toEqual(musterGang('orks', usual, 'b'));
});

test('a budget out of range is refused', () => {
  expect(() => musterGang('orks', most + 1, 'a')).toThrow('300 to 3000 thrones');
});

test('a pair of simulated battles shares its rosters, and the next pair has new ones', () => {
  const contenders = builtInGangs()
    .slice(0, 2)
    .map(({ id, value }) => ({ gang: value, muster: { id, budget: usual }, controller: 'rush' }));
  const series = { contenders, levels: [builtInLevels()[0].value.file], seed: '1' };
  const [first, second, third] = [0, 1, 2].map((index) => boutSetup(series, index).sides.map(namesOf));
  expect(second).toEqual(first.toReversed());
  expect(third).not.toEqual(first);
});

test('a second side of a gang wears colours plainly unlike the first', () => {
  const channels = (colour) => colour.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
  for (const { id, value: gang } of builtInGangs()) {
    const [own, spare] = seatGangs([0, 1].map((team) => ({ gang, team, controller: 'rush' }))).map(
      ({ livery }) => livery,
    );
    expect(own).toEqual(gang.livery);
    expect(spare.style).toBe(own.style);
    const gaps = channels(own.base).map((value, at) => value - channels(spare.base)[at]);
    expect(Math.hypot(...gaps), id).toBeGreaterThan(100);
  }
});
