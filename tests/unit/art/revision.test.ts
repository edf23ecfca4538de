import { describe, expect, test } from 'vitest';
import hab from '../../../levels/hab-stack.json';
import sump from '../../../levels/sump-outfall.json';
import { steps } from '../../../src/art/numbers';
import { layOutParts } from '../../../src/art/terrain/layout/parts';
import { nameOf, revisionOf } from '../../../src/art/terrain/layout/revision';
import { type Site, surveySite } from '../../../src/art/terrain/layout/site';
import { Lighting } from '../../../src/art/terrain/light/Lighting';
import { boundsOf, cornerOf, moved } from '../../../src/art/terrain/space';
import { cellNamed } from '../../../src/board/cellNames';
import { type Level, readLevel } from '../../../src/board/level';
import { retiled } from '../../../src/board/terrain';
import { demolished } from '../../../src/scenes/effects/demolition';

const HALL = readLevel({
  format: 'hive-ulysses-level',
  version: 1,
  name: 'Hall',
  deployment: [['A1'], ['A5']],
  storeys: [['. . . . ##. ', '. . . . .D. ', '##.D##. ##. ', '. . . . . . ', '. .c. .r. . ']],
});
const at = (name: string) => cellNamed(HALL.terrain, name);

const changed = (level: Level, cell: number, piece: string, quarter = 0) =>
  surveySite(level, quarter, { terrain: retiled(level.terrain, { cells: [cell], piece }), conditions: [] });

/** The parts that would be baked again. */
function rebaked(before: Site, after: Site) {
  const known = new Set(layOutParts(before).map((part) => nameOf(before, part)));
  const remotenessOf = revisionOf(before, after);
  return layOutParts(after).filter((part) => !known.has(nameOf(after, part)) || remotenessOf(part) !== undefined);
}

describe('a change of terrain', () => {
  test.each([0, 1, 2, 3])('that opens a door bakes only the doorway, in view %i', (quarter) => {
    const parts = rebaked(surveySite(HALL, quarter), changed(HALL, at('B3'), 'd', quarter));
    expect(parts.map(({ subject }) => subject.kind)).toEqual(['piece', 'pieceFront']);
  });

  test('leaves a door in line with the walls that it was built between', () => {
    const widths = ({ doors }: Site) => ['B3', 'E2'].map((name) => doors[at(name)][3]);
    const terrain = retiled(HALL.terrain, { cells: ['A3', 'C3', 'E1', 'E3'].map(at), piece: ' ' });
    expect(widths(surveySite(HALL))).toEqual([1, 0.7]);
    expect(widths(surveySite(HALL, 0, { terrain, conditions: [] }))).toEqual([1, 0.7]);
  });

  test.each([
    ['hab', hab],
    ['sump', sump],
  ])('bakes again all the floor whose light it changes in the %s, and under a third of the parts', (_, file) => {
    const level = readLevel(file);
    const before = surveySite(level);
    const points = steps(0, level.terrain.floors.length)
      .filter((cell) => level.terrain.floors[cell] !== ' ')
      .map((cell) => moved(cornerOf(level.terrain, cell), 0.5, 0.5));
    const lightIn = (site: Site) => {
      const lighting = new Lighting(site);
      return points.map((point) => lighting.at(point, [0, 0, 1], 0).join());
    };
    const light = lightIn(before);
    const [part, ...others] = layOutParts(before);
    const cellsOf = (piece: string) =>
      steps(0, level.terrain.pieces.length).filter((cell) => level.terrain.pieces[cell] === piece);
    for (const cell of ['#', 'c'].flatMap((piece) => [0, 3, -1].map((place) => cellsOf(piece).at(place) as number))) {
      const after = changed(level, cell, 'r');
      const remotenessOf = revisionOf(before, after);
      const relit = lightIn(after).flatMap((each, place) => (each === light[place] ? [] : [points[place]]));
      expect(relit.length).toBeGreaterThan(0);
      expect(
        relit.filter((point) => remotenessOf({ ...part, bounds: boundsOf([...point, 0, 0, 0], 1) }) === undefined),
      ).toEqual([]);
      expect(rebaked(before, after).length).toBeLessThan(others.length / 3);
    }
  });

  test('that breaches a wall moves no lamp and repaints no other building', () => {
    const level = readLevel(hab);
    const cell = level.terrain.pieces.indexOf('#');
    const [before, after] = [surveySite(level), changed(level, cell, 'r')];
    expect(before.lamps).toEqual(expect.arrayContaining(after.lamps));
    expect(after.paintwork).toEqual(before.paintwork.with(cell, undefined));
  });

  test('raises dust where cover is knocked down, and not where a door opens or a wreck is left', () => {
    const fallen = (name: string, piece: string) =>
      demolished(HALL.terrain, retiled(HALL.terrain, { cells: [at(name)], piece }));
    expect([fallen('A3', 'r'), fallen('B5', ' '), fallen('B3', 'r')]).toEqual([[at('A3')], [at('B5')], [at('B3')]]);
    expect([fallen('B3', 'd'), fallen('A1', 'W'), fallen('A1', 'r')]).toEqual([[], [], []]);
  });
});

test('night takes most of the light from open floor, and little from under a lamp', () => {
  const level = readLevel(sump);
  const sites = [[], ['night']].map((conditions) => surveySite(level, 0, { terrain: level.terrain, conditions }));
  const [day, night] = sites.map((site) => new Lighting(site));
  const shares = steps(0, level.terrain.width * level.terrain.height).map((cell) => {
    const point = moved(cornerOf(level.terrain, cell), 0.5, 0.5);
    return night.at(point, [0, 0, 1], 0)[1] / day.at(point, [0, 0, 1], 0)[1];
  });
  expect(Math.min(...shares)).toBeLessThan(0.3);
  expect(Math.max(...shares)).toBeGreaterThan(0.8);
  expect(rebaked(sites[0], sites[1]).filter(({ subject }) => subject.kind === 'ground')).toEqual(
    layOutParts(sites[1]).filter(({ subject }) => subject.kind === 'ground'),
  );
});
