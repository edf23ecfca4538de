import { expect, test } from 'vitest';
import { chanceToWin } from '../../../src/coach/chances';
import { reviewOf } from '../../../src/coach/review';
import { RULESET } from '../../../src/ruleset/ruleset';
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
    expect(better.startsWith(`${played}:`)).toBe(false);
    expect(fighter).toBeLessThan(record.setup.sides[0].fighters.length);
  }
  expect((await reviewOf(RULESET, playedAs('hard'), 0)).lessons).toEqual([]);
});
