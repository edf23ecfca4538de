import { cellsNamed } from '../../../board/cellNames';
import type { Level } from '../../../board/level';
import { type Cell, SIDES, shifted, type Terrain } from '../../../board/terrain';
import { STYLES, type Style } from '../themes';
import { type Bay, findBays } from './bays';
import { type Bed, findBeds } from './beds';
import { type Lamp, placeLamps } from './lamps';
import { findPillars, type Pillar } from './pillars';
import { hasFloor, isWall } from './shapes';

export interface Ground {
  terrain: Terrain;
  style: Style;
  seed: string;
  beds: Bed[];
  /** With the cells that pieces stand in, so that its border does not ring each crate. */
  prize: Set<Cell>;
}

/** A level with everything that its file leaves unsaid decided. Plain data, so that it can go to a worker. */
export interface Site extends Ground {
  bays: Bay[];
  pillars: Pillar[];
  lamps: Lamp[];
  paintwork: Map<Cell, string>;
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

export function surveySite({ file, terrain }: Level): Site {
  const prize = file.prize.flatMap((area) => cellsNamed(terrain, area)).filter((cell) => hasFloor(terrain, cell));
  const ground = {
    terrain,
    style: STYLES[file.theme],
    seed: file.name,
    beds: findBeds(terrain),
    prize: new Set(prize),
  };
  const bays = findBays(ground);
  const pillars = findPillars(terrain);
  return { ...ground, bays, pillars, lamps: placeLamps(ground, bays, pillars), paintwork: paintBuildings(ground) };
}
