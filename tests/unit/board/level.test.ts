import { describe, expect, test } from 'vitest';
import { cellsNamed } from '../../../src/board/cellNames';
import { readLevel } from '../../../src/board/level';
import { boardFrom, levelFrom, openPlan } from '../support/plans';

describe('cell names', () => {
  const { terrain, at, nameOf } = boardFrom(openPlan(64, 12), openPlan(64, 12), openPlan(64, 12));

  test('give the column, the row and any storey above the ground', () => {
    expect([0, 25, 26, 63, 5 + 11 * 64, 5 + 35 * 64].map(nameOf)).toEqual(['A1', 'Z1', 'AA1', 'BL1', 'F12', 'F12^2']);
  });

  test('lead back to their cell, in either case', () => {
    const cells = [...terrain.floors].map((_, cell) => cell);
    expect(cells.map((cell) => at(nameOf(cell).toLowerCase()))).toEqual(cells);
  });

  test('can span a box from any two corners', () => {
    expect(cellsNamed(terrain, 'B2:A1').map(nameOf)).toEqual(['A1', 'B1', 'A2', 'B2']);
  });

  test.each([
    ['12F', '"12F" is not a cell name such as F12 or F12^2'],
    ['A0', 'A0 is off the board'],
    ['BM1', 'BM1 is off the board'],
    ['A1^3', 'A1^3 is off the board'],
    ['A1:B2:C3', '"A1:B2:C3" has more than two corners'],
  ])('do not include %s', (name, message) => {
    expect(() => cellsNamed(terrain, name)).toThrow(message);
  });
});

describe('a level file', () => {
  const ENDS = [['A1'], ['C1']];
  const drawn = (...storeys) => levelFrom(['...'], ENDS, { storeys });

  test('keeps only the cells of a zone where a fighter can stand, once each', () => {
    const { deployment, prize } = readLevel(levelFrom(['.c...'], [['A1:C1', 'A1'], ['E1']], { prize: ['D1'] }));
    expect({ deployment, prize }).toEqual({ deployment: [[0, 2], [4]], prize: [3] });
  });

  test.each([
    ['storeys[0], row 2 has 4 characters; 3 cells need 6', drawn(['. . . ', '. . '])],
    ['storeys[1] has 2 rows, and the ground has 1', drawn(['. . . '], ['      ', '      '])],
    ['cell B1: "?" is not a floor', drawn(['. ? . '])],
    ['cell B1: "?" is not a piece', drawn(['. .?. '])],
    ['cell B1^1: crates with no floor under it', drawn(['. . . '], ['   c  '])],
    ['cell B1: the ladder has nowhere to stand at its top', levelFrom(['.>.', '___'], ENDS)],
    ['cell B1: the ladder runs into the floor above', levelFrom(['.>.', '_..'], ENDS)],
    ['deployment[1]: nobody can stand in C1', levelFrom(['..#'], ENDS)],
    ['deployment[1]: D1 is off the board', levelFrom(['...'], [['A1'], ['D1']])],
    ['deployment[1] is empty', levelFrom(['...'], [['A1'], []])],
    ['deployment: needs at least 2 entries', levelFrom(['...'], [['A1']])],
    ['cell B1 is in two deployment zones', levelFrom(['...'], [['A1:B1'], ['B1:C1']])],
    ['no path joins C1 to A1', levelFrom(['.#.'], ENDS)],
    ['no path joins E1 to A1', levelFrom(['...#.'], ENDS, { prize: ['E1'] })],
    ['a board is at most 64 cells wide', levelFrom([openPlan(65, 1)], ENDS)],
    ['storeys: is over the limit of 4 entries', levelFrom(Array(5).fill('...'), ENDS)],
    ['this is another kind of file', levelFrom(['...'], ENDS, { format: 'hive-ulysses-gang' })],
  ])('is refused with: %s', (message, file) => {
    expect(() => readLevel(file)).toThrow(message);
  });
});
