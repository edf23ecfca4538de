import { expect, test } from 'vitest';
import { readLevel } from '../../../src/board/level';
import { checkLevel } from '../../../src/board/levelChecks';

const WIDTH = 25;
const row = (tiles: Record<number, string>, rest = '. ') =>
  Array.from({ length: WIDTH }, (_, x) => tiles[x] ?? rest).join('');
const SCREEN = { 11: '.#', 13: '.#' };
/** Walls hide the zones, at the ends of the first row, from each other. */
const FAIR = [row(SCREEN), row(SCREEN), row({})];

const reasonsFor = (storeys: string[][], prize = 'M3') =>
  checkLevel(
    readLevel({
      format: 'hive-ulysses-level',
      version: 1,
      name: 'Lane',
      deployment: [['A1'], ['Y1']],
      prize: [prize],
      storeys,
    }),
  ).map(({ reason }) => reason);

test('a fair level has no findings', () => expect(reasonsFor([FAIR])).toEqual([]));

test('walled-in ground is named', () =>
  expect(reasonsFor([FAIR.with(1, row({ ...SCREEN, 12: '.#' }))])).toEqual(['Nobody can walk or climb to M1.']));

test('a head start to the prize is measured', () =>
  expect(reasonsFor([FAIR], 'E1')).toEqual([
    'Zone 1 is nearer the prize: it walks 4 cells to E1, and zone 2 walks 22 cells to E1.',
  ]));

test('cover at one end only is found', () =>
  expect(reasonsFor([FAIR.with(1, row({ ...SCREEN, 2: '.c', 5: '.c' }))])).toEqual([
    expect.stringMatching(/^Zone 1 has \d+ cells in cover .*\(C1, F1, .*and zone 2 has 1\.$/),
  ]));

test('high ground at one end only is found', () => {
  const deck = row({ 20: '= ', 21: '= ', 22: '= ' }, '  ');
  expect(reasonsFor([FAIR.with(0, row({ ...SCREEN, 23: '.<' })), [deck, deck, deck]])).toEqual([
    expect.stringMatching(/^Zone 2 has 9 cells of high ground .*\(U1\^1, .*and zone 1 has 0\.$/),
  ]);
});

test('zones with nothing between them are in open sight', () =>
  expect(reasonsFor([[row({})]], 'M1')).toEqual([expect.stringMatching(/open sight.*100%.*A1 to Y1/)]));
