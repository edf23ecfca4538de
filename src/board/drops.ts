import { type Cell, canStand, floorAt, NOWHERE, SIDES, shifted, type Terrain } from './terrain';

/** A way off an edge. */
export interface Drop {
  /** The empty cell beside the edge. */
  over: Cell;
  /** NOWHERE at the bottom of a pit. */
  landing: Cell;
  storeys: number;
}

/** Straight down from a cell, to the first floor. */
export function dropThrough(terrain: Terrain, over: Cell): Drop {
  let landing = over;
  let storeys = 0;
  while (landing !== NOWHERE && floorAt(terrain, landing).id === 'air') {
    landing = shifted(terrain, landing, 0, 0, -1);
    storeys++;
  }
  return { over, landing, storeys };
}

/** Every drop from this cell that ends in a pit or on a cell where a fighter can stand. */
export const dropsFrom = (terrain: Terrain, cell: Cell): Drop[] =>
  SIDES.map(([dx, dy]) => dropThrough(terrain, shifted(terrain, cell, dx, dy))).filter(
    ({ landing, storeys }) => storeys && (landing === NOWHERE || canStand(terrain, landing)),
  );
