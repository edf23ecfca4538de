// The limits of docs/limits.md that no reader's own tests cover.
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readLevel } from '../../../src/board/level';
import { gangFileSchema } from '../../../src/content/gang';
import { parseJson } from '../../../src/content/json';
import { findNamed } from '../../../src/content/names';
import { lineSchema, parse } from '../../../src/content/parse';
import { z } from '../../../src/content/zod';
import { linesOf } from '../../../src/gang/sheets/text/lines';
import { unpack } from '../../../src/storage/packing';
import { readTiledLevel } from '../../../src/tiled/readTiledLevel';
import { commandLine, expectComplaint } from '../support/commandLine';
import { tiles, tmj } from '../tiled/maps';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const listOf = (entry, length) => `[${Array(length).fill(entry)}]`;

test.each([
  [nested(200), nested(201), 'the brackets are nested over the limit of 200 deep'],
  [listOf(0, 200_000), listOf(0, 200_001), 'a list is over the limit of 200,000 entries'],
  [listOf('{}', 9), listOf(listOf('{}', 200_000), 10), 'over the limit of 2,000,000 pairs of brackets'],
])('JSON is read up to each limit, and refused past it: %#', (within, past, complaint) => {
  expect(parseJson(within)).toBeInstanceOf(Array);
  expect(() => parseJson(past)).toThrow(complaint);
});

test('brackets in text and in comments are not counted, and a quote in a comment hides none', () => {
  const brackets = '['.repeat(300);
  expect(parseJson(`["\\"${brackets}", /* ${brackets} */ 1 // ${brackets}\r]`)).toEqual([`"${brackets}`, 1]);
  expect(() => parseJson(`/* " */ ${nested(201)}`)).toThrow('nested over the limit');
});

test('a link stops unpacking at its limit', () =>
  expect(unpack(deflateSync(Buffer.alloc(3e6)).toString('base64url'), 1)).rejects.toThrow('over the limit of 1 MB'));

test('checking stops at the first entry of the wrong kind, and a flood of wrong numbers is still a complaint', () => {
  let seen = 0;
  const counted = z.preprocess((entry) => seen++ && entry, z.object({}));
  expect(() => parse(z.array(counted), Array(1000).fill(0))).toThrow('[0]: expected fields in { }, and not 0');
  expect(seen).toBe(1);
  const order = Array(200_000).fill(-1);
  expect(() => parse(z.object({ order: z.array(z.int().min(0)) }), { order })).toThrow(/out of range|at least 0/);
});

test('a vast name is quoted by its ends, and a vast run of accents is cut', () => {
  expect(() => findNamed([], 'weapon', `a${'x'.repeat(1e5)}z`)).toThrow(/^there is no weapon called "ax+ … x{198}z"$/);
  const accents = `q${'\u0301\u0323'.repeat(1000)}`;
  expect([lineSchema.parse(accents).length, linesOf(accents)[0].text.length]).toEqual([31, 31]);
});

test('a zone may not cover the board over and over', () => {
  const storeys = [Array(64).fill('. '.repeat(64))];
  const deployment = [Array(25).fill('A1:BL64'), ['A1']];
  expect(() => readLevel({ format: 'hive-ulysses-level', version: 1, name: 'Yard', deployment, storeys })).toThrow(
    'deployment[0]: what its boxes cover is over the limit of 100,000 cells',
  );
});

const floor = [{ firstgid: 1, tiles: [{ id: 0, properties: [{ name: 'floor', value: '.' }] }] }];
const zone = { type: 'objectgroup', properties: [{ name: 'zone', value: 1 }], objects: Array(2501).fill({}) };

test.each([
  ['2,500 objects', tmj([tiles(Array(6).fill(1)), zone], { tilesets: floor })],
  ['500 entries', tmj([], { properties: Array(501).fill({ name: 'a' }) })],
  ['20,000 different tiles', tmj([tiles([...Array(20_002).keys()], { width: 10_001, height: 2 })])],
])('a Tiled map is refused over the limit of %s', (limit, text) =>
  expect(() => readTiledLevel(text)).toThrow(`over the limit of ${limit}`),
);

const { run } = commandLine();

test('the command line stops reading an input that has no end', () =>
  expectComplaint(run(['odds', '/dev/zero']), 'the file is over the limit of 5 MB'));

const gang = (fighter) => ({ format: 'hive-ulysses-gang', version: 1, name: 'Rats', fighters: [fighter] });
const stats = { ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7 };

test.each([
  [{ wepons: [] }, 'fighters[0]: there is no field called "wepons"; try "weapons"'],
  [{ stats: { ...stats, move: 4 } }, 'there is no field called "move"; the fields are ws, bs, s, t, w, i, a, ld'],
  [{ stats: { ...stats, t: 30 } }, 'stats.t: expected a whole number from 1 to 20, and not 30'],
  [{ stats: { ...stats, t: undefined } }, 'stats.t: missing; expected a whole number from 1 to 20'],
  [{ look: { bulk: 3 } }, 'look.bulk: is over the limit of 1.4; it is 3'],
  [{ gear: 'Rope' }, 'gear: expected a list in [ ], and not "Rope"'],
  [{ bio: { '': 'Born here.' } }, 'as the name of a field, it must not be empty'],
])('a complaint says what was found and what was wanted: %j', (fields, complaint) =>
  expect(() => parse(gangFileSchema, gang({ name: 'Nib', stats, ...fields }))).toThrow(complaint),
);
