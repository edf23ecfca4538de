import { type Cell, canStand, floorAt, NOWHERE, perTerrain, SIDES, shifted, type Terrain } from './terrain';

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

const dropsOf = perTerrain(({ floors }) => new Array<Drop[] | undefined>(floors.length));

/** Every drop from this cell that ends in a pit or on a cell where a fighter can stand. */
export function dropsFrom(terrain: Terrain, cell: Cell): readonly Drop[] {
  const drops = dropsOf(terrain);
  drops[cell] ??= SIDES.map(([dx, dy]) => dropThrough(terrain, shifted(terrain, cell, dx, dy))).filter(
    ({ landing, storeys }) => storeys && (landing === NOWHERE || canStand(terrain, landing)),
  );
  return drops[cell];
}

/** The edges one storey up from which a drop would land in this cell. */
export const ledgesAbove = (terrain: Terrain, cell: Cell) =>
  SIDES.map(([dx, dy]) => shifted(terrain, cell, dx, dy, 1)).filter(
    (top) => canStand(terrain, top) && dropsFrom(terrain, top).some(({ landing }) => landing === cell),
  );
