import { expect, test } from 'vitest';
import { chanceToWin } from '../../../src/coach/chances';
import { reviewOf } from '../../../src/coach/review';
import { RULESET } from '../../../src/ruleset/ruleset';
import { plotOf } from '../../../src/ui/result/chancePlot';
import { DOWN } from '../support/fighters';
import { openPlan } from '../support/plans';
import { recordOf, starterSetup } from '../support/records';
import { stage } from '../support/stage';

const RIFLE = { weapons: ['Lasgun'] };

/** A battle in which a person gave the orders that an AI would. */
function playedAs(ai) {
  const record = recordOf({ setup: starterSetup(ai), seed: 'review', commands: 40 });
  return { ...record, entries: record.entries.map((entry) => ({ ...entry, by: entry.by && 'human' })) };
}

test('the chance of winning is even in a mirror, and rises with numbers and with guns', () => {
  const chanceWith = (more) =>
    chanceToWin(
      stage(openPlan(12, 3), { Ann: { at: 'A1', ...RIFLE }, Bob: { at: 'L1', ...RIFLE }, ...more }).table(),
      0,
    );
  expect(chanceWith({})).toBeCloseTo(0.5);
  expect(chanceWith({ Amy: { at: 'A3', ...RIFLE } })).toBeGreaterThan(0.7);
  expect(chanceWith({ Bob: { at: 'L1', bs: 5, weapons: ['Boltgun'] } })).toBeLessThan(0.45);
});

test("a careless player is shown three lessons, costliest first, and one who plays the coach's moves none", async () => {
  const record = playedAs('random');
  const { lessons } = await reviewOf(RULESET, record, 0);
  expect(lessons).toHaveLength(3);
  expect(lessons.map(({ cost }) => cost)).toEqual(lessons.map(({ cost }) => cost).sort((a, b) => b - a));
  for (const { played, better, fighter } of lessons) {
    expect(better.split(':')[0]).not.toBe(played.split(':')[0]);
    expect(played).toMatch(/: .*(%|no risk)/);
    expect(fighter).toBeLessThan(record.setup.sides[0].fighters.length);
  }
  expect((await reviewOf(RULESET, playedAs('hard'), 0)).lessons).toEqual([]);
});

test('bottle tests that are due count at their exact odds, in the order in which they are taken', () => {
  const chanceIn = (cast, team = 0) =>
    chanceToWin(stage(openPlan(12, 3), cast, { houseRules: { standAndFight: false } }).table(), team);
  const [ann, bob] = [
    { at: 'A1', ld: 7 },
    { at: 'L1', ld: 7 },
  ];
  const holds = 21 / 36;
  // Past the tests, each of these is an even duel.
  const mirror = { Ann: ann, Amy: {}, Bob: bob, Bea: {} };
  expect(chanceIn(mirror)).toBeCloseTo(0.5);
  const worse = { ...mirror, Abe: {} };
  expect(chanceIn(worse)).toBeCloseTo(holds * (1 - holds + holds / 2));
  expect(chanceIn(worse, 1)).toBeCloseTo(1 - chanceIn(worse));
  const mighty = { ...ann, bs: 6, w: 4, weapons: ['Boltgun'] };
  expect(chanceIn({ Ann: mighty, Amy: {}, Bob: bob })).toBeCloseTo(holds, 1);
  const fallen = chanceIn({ Bob: bob, Ann: { ...ann, body: DOWN }, Amy: {} });
  expect(fallen).toBeGreaterThan(0);
  expect(fallen).toBeLessThan(holds / 2);
});

test('in the last round, the prize ground counts for whoever holds it or can still reach it', () => {
  const chanceIn = (roundLimit, at) =>
    chanceToWin(
      stage(openPlan(30, 1), { Ann: { at: 'A1' }, Bob: { at } }, { roundLimit, prize: ['A1', 'B1'] }).table(),
      0,
    );
  expect(chanceIn(1, 'Z1')).toBeGreaterThan(0.65);
  expect(chanceIn(1, 'F1')).toBeCloseTo(0.5);
  expect(chanceIn(12, 'Z1')).toBeCloseTo(0.5);
});

test('the chart gives each round the same width, and no marker covers another', () => {
  const course = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2].map((round, moment) => ({ moment, round, chance: 0.95 }));
  const { points, markers } = plotOf({ course, lessons: [1, 2, 3].map((moment) => ({ moment })) });
  expect([points[0].x, points[12].x, points[13].x]).toEqual([0, 50, 100]);
  expect(markers.map(({ top }) => Math.round(top))).toEqual([5, 25, 45]);
});
