import { describe, expect, test } from 'vitest';
import sump from '../../../levels/sump-outfall.json';
import { centreOf, project } from '../../../src/art/projection';
import { surveySite } from '../../../src/art/terrain/layout/site';
import { turnedTerrain } from '../../../src/art/turning';
import { readLevel } from '../../../src/board/level';
import { floorAt, pieceAt, shifted } from '../../../src/board/terrain';
import { pick } from '../../../src/scenes/picking';
import { Turntable } from '../../../src/scenes/turning/Turntable';
import { Viewpoint } from '../../../src/scenes/Viewpoint';

const yard = readLevel({
  format: 'hive-ulysses-level',
  version: 1,
  name: 'Yard',
  deployment: [['A1'], ['B1']],
  prize: ['E4:F4'],
  storeys: [
    ['. . .v. ~ .s', '. .>##.<~ . ', '.b. .^. = .w', '. . . . . . '],
    ['            ', '    .       ', '            ', '            '],
  ],
});
const { terrain } = yard;
const cells = Array.from(terrain.floors, (_, cell) => cell);
const viewFrom = (quarter: number, board = terrain) => Object.assign(new Viewpoint(board), { quarter });

describe.each([0, 1, 2, 3])('a board of 6 by 4, after %i quarter turns', (quarter) => {
  const view = viewFrom(quarter);
  const { terrain: seen, origins } = turnedTerrain(terrain, quarter);

  test('has each floor and piece where the viewpoint puts its cell', () => {
    for (const cell of cells) {
      expect(centreOf(seen, cell)).toEqual(view.spotOf(origins[cell]));
      expect(floorAt(seen, cell)).toBe(floorAt(terrain, origins[cell]));
      expect(pieceAt(seen, cell).id).toBe(pieceAt(terrain, origins[cell]).id);
    }
  });

  test('has every ladder leading to the same roof', () => {
    const tops = cells.flatMap((cell) => {
      const { climbs } = pieceAt(seen, cell);
      return climbs ? origins[shifted(seen, cell, ...climbs, 1)] : [];
    });
    expect(tops).toEqual(Array(4).fill(terrain.floors.lastIndexOf('.')));
  });

  test('keeps its prize ground, and the lie of a lone piece', () => {
    const [opening, site] = [surveySite(yard), surveySite(yard, quarter)];
    expect(new Set([...site.prize].map((cell) => origins[cell]))).toEqual(opening.prize);
    const sandbags = terrain.pieces.indexOf('s');
    const [before, after] = [opening.bulks[sandbags], site.bulks[origins.indexOf(sandbags)]];
    expect(after?.[quarter % 2 ? 4 : 3]).toBe(before?.[3]);
  });

  test('gives the pointer the cell that is drawn under it', () => {
    const scene = { world: { terrain, position: [] }, view, troupe: { fightersAt: () => [] }, topStorey: 1 };
    for (const cell of cells.filter((each) => floorAt(seen, each).id !== 'air')) {
      const { x, y } = project(centreOf(seen, cell));
      const preferred = new Set([origins[cell]]);
      expect(pick(scene as never, { preferred }, { x: x + 20, y: y - 10 }).cell).toBe(origins[cell]);
    }
  });
});

describe('landmarks', () => {
  const level = readLevel(sump);
  const [opening, next] = [surveySite(level), surveySite(level, 1)];

  test('a wall that is seen from two corners has the same fittings from both', () => {
    const fittings = (site: typeof next, side: string) =>
      site.bays.filter(({ face }) => face === side).map(({ name, fitting, neon }) => [name, fitting, neon]);
    expect(fittings(opening, 'right').length).toBeGreaterThan(20);
    expect(fittings(next, 'left')).toEqual(fittings(opening, 'right'));
  });

  test('every lamp that is drawn stays within a cell of its place', () => {
    const view = viewFrom(1, level.terrain);
    const drawn = [...opening.lamps.keys()].filter((index) => opening.lamps[index].fixture);
    expect(drawn.length).toBeGreaterThan(10);
    for (const index of drawn) {
      const [[x, y], [turnedX, turnedY]] = [opening.lamps[index].at, next.lamps[index].at];
      const expected = view.toView({ x, y, storey: 0 });
      expect(Math.hypot(expected.x - turnedX, expected.y - turnedY)).toBeLessThan(1);
    }
  });
});

describe('asking for a turn', () => {
  function setUp() {
    const view = viewFrom(0);
    const rig = { middle: view.pointIn(7), lookAt: (middle: object) => Object.assign(rig, { middle }) };
    const baked = new Set<number>();
    const turntable = new Turntable({
      view,
      rig: rig as never,
      terrainLayer: { prepare: (quarter) => baked.has(quarter), show() {} },
      heightAt: () => 0,
      turnWith: (_, cut) => cut(),
    });
    return { view, rig, baked, turntable };
  }

  test('waits for the scenery and for the event in play, and keeps the middle of the view', async () => {
    const { view, rig, baked, turntable } = setUp();
    const done = turntable.turn(-1);
    turntable.advance(true);
    baked.add(3);
    turntable.advance(false);
    expect(view.quarter).toBe(0);
    turntable.advance(true);
    await done;
    expect([view.quarter, rig.middle]).toEqual([3, view.pointIn(7)]);
  });

  test('adds up turns that come faster than they can be shown', async () => {
    const { view, baked, turntable } = setUp();
    const asked = ([1, 1, -1, 1] as const).map((step) => turntable.turn(step));
    baked.add(2);
    turntable.advance(true);
    await Promise.all(asked);
    expect(view.quarter).toBe(2);
  });
});
