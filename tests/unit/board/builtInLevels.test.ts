import { expect, test } from 'vitest';
import { cellName } from '../../../src/board/cellNames';
import { checkLevel } from '../../../src/board/levelChecks';
import { walkingCosts } from '../../../src/board/paths';
import { canStand } from '../../../src/board/terrain';
import { THEMES } from '../../../src/content/level';
import { builtInLevels, standardLevels } from '../../../src/ruleset/catalogue';

test('the standard maps keep their order, and lead the list', () => {
  expect(standardLevels().map(({ id }) => id)).toEqual(['cinder-foundry', 'hab-stack', 'sump-outfall']);
  expect(builtInLevels().slice(0, 3)).toEqual(standardLevels());
});

test('every theme has a map', () => {
  expect(new Set(builtInLevels().map(({ value }) => value.file.theme))).toEqual(new Set(THEMES));
});

test.each(builtInLevels())('a fighter can walk to anywhere to stand in $name', ({ value: { terrain, deployment } }) => {
  const costs = walkingCosts(terrain, deployment[0][0]);
  const cutOff = [...costs.keys()].filter((cell) => canStand(terrain, cell) && !Number.isFinite(costs[cell]));
  expect(cutOff.map((cell) => cellName(terrain, cell))).toEqual([]);
});

test.each(builtInLevels().slice(standardLevels().length))('$name passes the checks', ({ value }) =>
  expect(checkLevel(value)).toEqual([]),
);
