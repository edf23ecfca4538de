import { type Cell, canStand, floorAt, NOWHERE, SIDES, shifted, type Terrain } from './terrain';

/** A way off an edge. */
export interface Drop {
  /** The empty cell beside the edge. */
  over: Cell;
  /** NOWHERE at the bottom of a pit. */
  landing: Cell;
  storeys: number;
}

/** Every drop from this cell that ends in a pit or on a cell where a fighter can stand. */
export function dropsFrom(terrain: Terrain, cell: Cell): Drop[] {
  const drops: Drop[] = [];
  for (const [dx, dy] of SIDES) {
    const over = shifted(terrain, cell, dx, dy);
    let landing = over;
    let storeys = 0;
    while (landing !== NOWHERE && floorAt(terrain, landing).id === 'air') {
      landing = shifted(terrain, landing, 0, 0, -1);
      storeys++;
    }
    if (storeys && (landing === NOWHERE || canStand(terrain, landing))) drops.push({ over, landing, storeys });
  }
  return drops;
}
