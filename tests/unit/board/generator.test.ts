import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateLevel } from '../../../src/board/generator/generateLevel';
import { readLevel } from '../../../src/board/level';
import { checkLevel } from '../../../src/board/levelChecks';
import { walkingCosts } from '../../../src/board/paths';
import { canStand } from '../../../src/board/terrain';
import { THEMES } from '../../../src/content/level';
import { boutSetup, type Series } from '../../../src/match/simulate';
import { builtInGangFiles } from '../../../src/ruleset/catalogue';

test('a generated map is connected, the same walk from either end, and has buildings, catwalks and ladders', () => {
  const property = fc.property(fc.string(), fc.constantFrom(...THEMES), (seed, theme) => {
    const level = readLevel(JSON.parse(JSON.stringify(generateLevel(seed, theme).file)));
    const { file, terrain, deployment, prize } = level;
    expect(checkLevel(level)).toEqual([]);
    expect(file.theme).toBe(theme);
    expect(file.storeys[0].join()).toMatch(/######/);
    expect(file.storeys[0].join()).toMatch(/[<>^v]/);
    expect(file.storeys[1].join()).toMatch(/=/);
    const walks = walkingCosts(terrain, prize[0]);
    expect(walks.filter((walk, cell) => canStand(terrain, cell) && !Number.isFinite(walk))).toHaveLength(0);
    const toPrize = (cell: number) => Math.min(...prize.map((goal) => walkingCosts(terrain, goal)[cell]));
    expect(deployment[0].map(toPrize)).toEqual(deployment[1].map(toPrize).reverse());
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a series has one map for each pair of battles, whichever is played first', () => {
  const contenders = [0, 1].map((place) => ({ gang: builtInGangFiles()[place].value, controller: 'normal' }));
  const series: Series = { contenders, levels: 'random', seed: 'maps' };
  const [third, first, fourth, second] = [2, 0, 3, 1].map((index) => boutSetup(series, index).level);
  expect(second).toEqual(first);
  expect(fourth).toEqual(third);
  expect(third.storeys).not.toEqual(first.storeys);
  expect(boutSetup({ ...series, seed: 'other' }, 0).level.storeys).not.toEqual(first.storeys);
});

test('most maps have a way through a building, with a wall on either side of each door', () => {
  const grounds = [...'abcdefghij'].map((seed) => generateLevel(seed).file.storeys[0].join());
  expect(grounds.filter((ground) => ground.includes('D')).length).toBeGreaterThan(5);
  for (const ground of grounds) expect(ground.replaceAll('##.D##', '')).not.toContain('D');
});
