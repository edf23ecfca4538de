// Whatever players find their way by is decided on the unturned board, and then turned, so that it stays put.
// It is also decided on the level as it was built, so that a door or a breach changes nothing else in the picture.
import type { Level } from '../../../board/level';
import { type Cell, pieceAt, SIDES, shifted, type Terrain } from '../../../board/terrain';
import { turned } from '../../turning';
import { inMood } from '../moods';
import { type Box, STOREY, turnedBox } from '../space';
import { type Bay, baysLeftOf, findBays } from './bays';
import { type Ground, groundOf } from './ground';
import { type Lamp, lightsOf, type Mounting } from './lamps';
import { hangLamps } from './mountings';
import { findPillars, type Pillar } from './pillars';
import { bulkOf, cellsAround, doorFrameOf, isDoor, isWall } from './shapes';

/** One view of a level, with all that its file leaves unsaid decided. Plain data, so that it can go to a worker. */
export interface Site extends Ground {
  /** The level before any turn, with the pieces that it was built with. */
  board: Ground;
  bays: Bay[];
  pillars: Pillar[];
  lamps: Lamp[];
  /** By cell: the room that its piece takes, and the colour of its wall. */
  bulks: (Box | undefined)[];
  paintwork: (string | undefined)[];
  /** A door's frame is no bulk and casts no shadow, so that opening it leaves the light as it was. */
  doors: Record<Cell, Box>;
}

/** What a battle has made of its level. */
export interface Circumstances {
  terrain: Terrain;
  conditions: readonly string[];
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

function furnish(level: Level) {
  const board = groundOf(level, 0);
  const mountings = hangLamps(board, groundOf(level, 2), findPillars(level.terrain));
  const views: { ground: Ground; bays: Bay[] }[] = [];
  const viewFrom = (quarter: number) => {
    const ground = views[quarter]?.ground ?? groundOf(level, quarter);
    views[quarter] ??= { ground, bays: findBays(ground) };
    return views[quarter];
  };
  return { board, mountings, paintwork: paintBuildings(board), viewFrom };
}
const furnishings = new WeakMap<Level, ReturnType<typeof furnish>>();

/** A lamp goes with any wall or floor that it might have been fixed to. */
function stillStands({ at: [x, y, z] }: Mounting, built: Terrain, now: Terrain) {
  const storey = Math.floor(z / STOREY);
  return [storey, storey + 1]
    .flatMap((level) => cellsAround(built, Math.round(x), Math.round(y), level))
    .every((cell) => built.floors[cell] === now.floors[cell] && isWall(built, cell) === isWall(now, cell));
}

export function surveySite(
  level: Level,
  quarter = 0,
  { terrain, conditions }: Circumstances = { terrain: level.terrain, conditions: [] },
): Site {
  const built = furnishings.get(level) ?? furnish(level);
  furnishings.set(level, built);
  const style = inMood(built.board.style, conditions);
  const ground = { ...groundOf({ ...level, terrain }, quarter), style };
  const refloored = terrain.floors !== level.terrain.floors;
  const floored = { ...level, terrain: { ...level.terrain, floors: terrain.floors } };
  const board = { ...(refloored ? groundOf(floored, 0) : built.board), style };
  const first = built.viewFrom(quarter);
  const bays = baysLeftOf(first.bays, first.ground, ground);
  const mountings = built.mountings.filter((mounting) => stillStands(mounting, level.terrain, terrain));
  const doors: Site['doors'] = {};
  for (const [cell, origin] of ground.origins.entries()) {
    if (!isDoor(pieceAt(terrain, origin))) continue;
    const surroundings = isDoor(pieceAt(level.terrain, origin)) ? level.terrain : terrain;
    doors[cell] = turnedBox(terrain, quarter, doorFrameOf(surroundings, origin));
  }
  return {
    ...ground,
    board,
    bays,
    doors,
    pillars: findPillars(terrain).map((pillar) => turned(terrain, quarter, pillar)),
    lamps: lightsOf(ground, board, mountings, bays),
    bulks: ground.origins.map((cell) => {
      const bulk = bulkOf(terrain.pieces[cell] === level.terrain.pieces[cell] ? level.terrain : terrain, cell);
      return bulk && turnedBox(terrain, quarter, bulk);
    }),
    paintwork: ground.origins.map((cell) =>
      isWall(terrain, cell) ? (built.paintwork.get(cell) ?? style.buildings[0]) : undefined,
    ),
  };
}
