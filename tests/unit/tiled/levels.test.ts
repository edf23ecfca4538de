import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import pour from '../../../levels/guided/the-pour.json';
import { readLevel } from '../../../src/board/level';
import { builtInLevels } from '../../../src/ruleset/catalogue';
import { readMap } from '../../../src/tiled/readMap';
import { readTiledLevel } from '../../../src/tiled/readTiledLevel';
import { TILES, tilesetPng } from '../../../src/tiled/tileset';
import { declaredTerrains, fileFromMap } from '../../../src/tiled/toLevel';
import { writeTmj, writeTmx } from '../../../src/tiled/writeMap';
import { tiles, tmj } from './maps';

const odd = readLevel({
  ...pour,
  name: '<Óskar & "Pip">',
  blurb: '',
  deployment: [['k14:g13'], ['C6']],
  prize: ['C1:A2^1'],
  objectives: { stash: ['C6'], checkpoints: ['K14', 'C6', 'G13'] },
});
const LEVELS = [...builtInLevels().map(({ value }) => value), readLevel(pour), odd];

describe.each([writeTmx, writeTmj])('%o', (write) => {
  test.each(LEVELS)('$file.name comes back unchanged', (level) => expect(readTiledLevel(write(level))).toEqual(level));
});

test('a moved rectangle moves its zone, whatever its name says', () => {
  const map = JSON.parse(writeTmj(odd));
  map.layers.find(({ name }) => name === 'Team 2').objects[0].x += 35;
  expect(readTiledLevel(JSON.stringify(map)).file.deployment[1]).toEqual(['D6']);
});

test('a crop cuts zones to the part that is kept, and drops those outside it', () => {
  const map = readMap(writeTmj(odd));
  const { terrains } = declaredTerrains(map);
  expect(fileFromMap(map, { name: '', terrains, keep: { x: 1, y: 4, width: 7, height: 9 } })).toMatchObject({
    deployment: [['F9:G9'], ['B2']],
    prize: [],
    objectives: { stash: ['B2'], checkpoints: ['B2', 'F9'] },
  });
});

test('tiles keep their numbers as the tileset grows', () =>
  expect(TILES.map(({ symbol }) => symbol).join('')).toMatch(/^\.#=~#TMScbswfrou\^>v<DdFW/));

test('a ladder that is rotated in Tiled points the way that it is shown', () => {
  const map = JSON.parse(writeTmj(odd));
  const quarterTurnLeft = 0x6000_0000;
  map.layers[1].data[3] = TILES.findIndex(({ symbol }) => symbol === '^') + 1 + quarterTurnLeft;
  expect(readTiledLevel(JSON.stringify(map)).file.storeys[0][0]).toBe(pour.storeys[0][0]);
});

test('the tileset image has room for every tile', () => {
  const { width, height } = decode(tilesetPng());
  expect(JSON.parse(writeTmj(odd)).tilesets[0]).toMatchObject({ imagewidth: width, imageheight: height });
  expect((width * height) / 32 ** 2).toBeGreaterThanOrEqual(TILES.length);
});

describe("someone else's map", () => {
  const wide = (data, fields = {}) => tiles(data, { width: 6, ...fields });
  const text = tmj(
    [
      wide([9, 1, 2, 1, 1, 1, 9, 1, 2, 0x8000_0003, 1, 0]),
      wide([0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0]),
      wide(Array(12).fill(2), { visible: false }),
    ],
    { width: 6 },
  );
  const terrains = new Map([
    [1, { floor: '.' }],
    [2, { piece: '#' }],
    [3, { floor: '~' }],
    [4, {}],
  ]);
  const make = (keep) =>
    readLevel(
      fileFromMap(readMap(text), { name: 'Yard', terrains, keep: { x: 1, y: 0, width: 5, height: 2, ...keep } }),
    );

  test('is cropped, and gets zones at the ends of its largest open ground', () => {
    expect(make({}).file).toMatchObject({
      name: 'Yard',
      storeys: [['. .#. . . ', '. .#~ .   ']],
      deployment: [
        ['C1', 'D1'],
        ['E1', 'D2'],
      ],
    });
  });

  test('says what is missing', () => {
    expect(() => readTiledLevel(text)).toThrow('gives no terrain for 5 of its tiles');
    expect(() => make({ x: 0 })).toThrow('the tile at 0, 0 has no terrain');
    expect(() => make({ width: 65 })).toThrow('it is 65 x 2 cells');
    expect(() => make({ x: 2, width: 1 })).toThrow('no open ground');
  });
});
