import { expect, test } from 'vitest';
import { readLevel } from '../../../src/board/level';
import { readMapFiles } from '../../../src/storage/mapFiles';
import { guessKeep, guessTerrains, tileUses } from '../../../src/tiled/guesses';
import { readMap } from '../../../src/tiled/readMap';
import { layer, tiles, tmj, tmx } from './maps';

test("a tile's terrain is guessed from what it says, then from its layer's name, then from how full that is", () => {
  const described = [
    '<tile id="1" type="DeepWater"/>',
    '<tile id="2"><image source="floors/barrel_02.png"/></tile>',
    '<tile id="3"><objectgroup/></tile>',
    '<tile id="4"><properties><property name="solid" value="false"/></properties></tile>',
  ];
  const layers = layer('1,2,3,4,5,1') + layer('6,0,0,0,0,0') + layer('7,7,7,7,7,7', undefined, 'Outer walls');
  const map = readMap(tmx(`<tileset firstgid="1">${described.join('')}</tileset>${layers}`));
  const guesses = [...guessTerrains(map, tileUses(map)).values()];
  expect(guesses.map(({ floor, piece }) => floor ?? piece).join('')).toBe('.~b#.c#');
});

test('of an oversized map, the part with the most tiles is kept', () => {
  const row = Array.from({ length: 300 }, (_, x) => Number(x === 0 || (x >= 200 && x < 260) || x === 299));
  const map = readMap(tmj([tiles(row, { width: 300, height: 1 })], { width: 300, height: 1 }));
  expect(guessKeep(map)).toEqual({ x: 200, y: 0, width: 64, height: 1 });
});

const files = (texts) => Object.entries(texts).map(([name, text]) => new File([text], name));
const YARD = tmx(`<tileset firstgid="1" source="../sets/Deck.tsx"/>${layer('1,1,1,1,1,1')}`);
const DECK =
  '<tileset name="Deck"><tile id="0"><properties><property name="floor" value="="/></properties></tile></tileset>';

test('a tileset is found among the files that come with a map, and without it there are questions', async () => {
  const whole = await readMapFiles(files({ 'deck.tsx': DECK, 'yard.tmx': YARD }), readLevel);
  expect(whole.value.terrain.floors).toBe('======');
  expect(await readMapFiles(files({ 'yard.tmx': YARD }), readLevel)).toMatchObject({
    value: undefined,
    tiled: { name: 'yard', map: { tilesets: [{ unread: '../sets/Deck.tsx' }] } },
  });
});

test.each([
  ['deck.tsx: this is not a map', { 'deck.tsx': DECK }],
  ['a.tmx: the file is empty', { 'a.tmx': '' }],
  ['a.tmx and b.tmx: open one map at a time', { 'a.tmx': YARD, 'b.tmx': YARD }],
  ['a.tmx: its visible layers have no tiles', { 'a.tmx': tmx(layer('0,0,0,0,0,0')) }],
])('files are refused with: %s', (message, texts) =>
  expect(readMapFiles(files(texts), readLevel)).rejects.toThrow(message),
);
