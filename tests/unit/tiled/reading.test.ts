import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { countTiles, tilesUsed } from '../../../src/tiled/map';
import { readMap } from '../../../src/tiled/readMap';
import { layer, tiles, tmj, tmx } from './maps';

const VALUES = [1, 0, 2, 0xe000_0003, 0, 0x8000_0001];
const BYTES = Buffer.from(Uint32Array.from(VALUES).buffer);
const zstdFrame = (...header) =>
  Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header, 24 * 8 + 1, 0, 0]), BYTES]);
const PACKED = { '': BYTES, gzip: gzipSync(BYTES), zlib: deflateSync(BYTES), zstd: zstdFrame(0x20, 24) };
const packedTmx = (compression, bytes) =>
  tmx(layer(bytes.toString('base64'), `encoding="base64" compression="${compression}"`));

test.each([
  ['csv', tmx(layer(VALUES.join(',\r\n')))],
  ['tags', tmx(layer(VALUES.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join(''), ''))],
  ['a JSON list', tmj([tiles(VALUES)])],
  ...Object.entries(PACKED).flatMap(([compression, bytes]) => [
    [`base64 ${compression} in XML`, packedTmx(compression, bytes)],
    [`base64 ${compression} in JSON`, tmj([tiles(bytes.toString('base64'), { encoding: 'base64', compression })])],
  ]),
])('reads tiles and their flips from %s', (_, text) => {
  const { layers } = readMap(text);
  expect([...layers[0].chunks[0].values]).toEqual(VALUES);
  expect(tilesUsed(layers)).toEqual([1, 2, 3]);
  expect(countTiles(layers[0])).toBe(4);
});

test('layers come out of their groups in order, and inherit from them', () => {
  const hidden = `<group visible="0"><properties><property name="storey" value="1"/></properties><group>${layer(VALUES, undefined, 'B')}</group></group>`;
  expect(readMap(tmx(`${hidden}<imagelayer/>${layer(VALUES)}`)).layers).toMatchObject([
    { name: 'B', visible: false, properties: { storey: '1' } },
    { name: 'Yard', visible: true },
  ]);
});

test('an infinite map is as large as its painted part', () => {
  const chunk = (x, y, data) => `<chunk x="${x}" y="${y}" width="2" height="2">${data}</chunk>`;
  const text = tmx(layer(chunk(-4, -2, '0,0,0,1') + chunk(6, 0, '1,0,0,0')) + layer(''), 'infinite="1"');
  expect(readMap(text).bounds).toEqual({ x: -3, y: -1, width: 10, height: 2 });
});

test('external tilesets may be in either format, and a missing one is a warning', () => {
  const files = {
    'a.tsx':
      '<tileset name="A"><tile id="2"><properties><property name="floor" value="~"/></properties></tile></tileset>',
    'b.tsj': '{"name":"B"}',
  };
  const text = tmx('<tileset firstgid="1" source="a.tsx"/><tileset firstgid="9" source="b.tsj"/>');
  expect(readMap(text, (path) => files[path]).tilesets).toEqual([
    { name: 'A', firstTile: 1, tiles: new Map([[2, { kind: '', collides: false, properties: { floor: '~' } }]]) },
    { name: 'B', firstTile: 9, tiles: new Map() },
  ]);
  expect(readMap(text).warnings[0]).toContain('The tileset a.tsx was not read');
});

test.each([
  ['only orthogonal and isometric', tmj([], { orientation: 'hexagonal' })],
  ['not valid XML', tmx(layer(VALUES)).slice(0, -9)],
  ['expected a Tiled map, and found "tileset"', '<tileset name="A"/>'],
  ['layer "Yard": it has data for 2 cells, and needs 6', tmx(layer('1,2'))],
  ['entry 2 is not a tile number', tmx(layer('1,x,1,1,1,1'))],
  ['gzip data is cut short or damaged', packedTmx('gzip', PACKED.gzip.subarray(0, 14))],
  ['"lz4" is not gzip, zlib or zstd', packedTmx('lz4', BYTES)],
  ['unpacks to more than its 6 cells', packedTmx('zlib', deflateSync(Buffer.alloc(1e7)))],
  ['over 32 MB of memory', packedTmx('zstd', zstdFrame(0, 20 << 3))],
  ['limit of 8 million cells', tmj([tiles([], { width: 1e5, height: 1e5 })])],
  ['limit of 1000 layers', tmx('<group/>'.repeat(1001))],
  ['tags are nested over the limit of 200 deep', tmx('<group>'.repeat(1e5))],
])('refuses with: %s', (message, text) => expect(() => readMap(text)).toThrow(message));
