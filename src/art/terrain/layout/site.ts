// Whatever players find their way by is decided on the unturned board, and then turned, so that it stays put.
import type { Level } from '../../../board/level';
import { type Cell, SIDES, shifted } from '../../../board/terrain';
import { turned } from '../../turning';
import { type Box, turnedBox } from '../space';
import { type Bay, findBays } from './bays';
import { type Ground, groundOf } from './ground';
import { type Lamp, lightsOf } from './lamps';
import { hangLamps } from './mountings';
import { findPillars, type Pillar } from './pillars';
import { bulkOf, isWall } from './shapes';

/** One view of a level, with all that its file leaves unsaid decided. Plain data, so that it can go to a worker. */
export interface Site extends Ground {
  /** The level before any turn. */
  board: Ground;
  bays: Bay[];
  pillars: Pillar[];
  lamps: Lamp[];
  /** By cell: the room that its piece takes, and the colour of its wall. */
  bulks: (Box | undefined)[];
  paintwork: (string | undefined)[];
}

/** Walls that touch are one building, and share a colour. */
function paintBuildings({ terrain, style }: Ground) {
  const paintwork = new Map<Cell, string>();
  let buildings = 0;
  for (let first = 0; first < terrain.pieces.length; first++) {
    if (!isWall(terrain, first) || paintwork.has(first)) continue;
    const colour = style.buildings[buildings++ % style.buildings.length];
    const building = new Set([first]);
    for (const cell of building) {
      paintwork.set(cell, colour);
      const touching = [...SIDES.map(([dx, dy]) => shifted(terrain, cell, dx, dy)), shifted(terrain, cell, 0, 0, 1)];
      for (const next of touching) if (isWall(terrain, next) && !paintwork.has(next)) building.add(next);
    }
  }
  return paintwork;
}

export function surveySite(level: Level, quarter = 0): Site {
  const [board, opposite, ground] = [0, 2, quarter].map((turns) => groundOf(level, turns));
  const { terrain } = level;
  const bays = findBays(ground);
  const pillars = findPillars(terrain);
  const paintwork = paintBuildings(board);
  return {
    ...ground,
    board,
    bays,
    pillars: pillars.map((pillar) => turned(terrain, quarter, pillar)),
    lamps: lightsOf(ground, board, hangLamps(board, opposite, pillars), bays),
    bulks: ground.origins.map((cell) => {
      const bulk = bulkOf(terrain, cell);
      return bulk && turnedBox(terrain, quarter, bulk);
    }),
    paintwork: ground.origins.map((cell) => paintwork.get(cell)),
  };
}
