// The lie of a scenario's grounds, on the unturned board.
import {
  type Cell,
  floorAt,
  NOWHERE,
  pieceAt,
  SIDES,
  shifted,
  storeyOf,
  type Terrain,
  xOf,
  yOf,
} from '../../board/terrain';
import type { Direction } from '../../board/tiles';

/** One side of a cell. */
export interface Border {
  cell: Cell;
  side: Direction;
}

/** Where a ground lies open. A solid piece or a pit closes it, so that there is no ring round each crate within. */
export function bordersOf(terrain: Terrain, cells: readonly Cell[]): Border[] {
  const inside = new Set(cells);
  const isPit = (cell: Cell) =>
    cell !== NOWHERE && storeyOf(terrain, cell) === 0 && floorAt(terrain, cell).id === 'air';
  const isOpen = (cell: Cell) => pieceAt(terrain, cell).passage === 'stand' && !isPit(cell);
  const isEnclosed = (cell: Cell) =>
    SIDES.every(([dx, dy]) => inside.has(shifted(terrain, cell, dx, dy)) || !isOpen(shifted(terrain, cell, dx, dy)));
  return cells.filter(isOpen).flatMap((cell) =>
    SIDES.filter(([dx, dy]) => {
      const beyond = shifted(terrain, cell, dx, dy);
      return !inside.has(beyond) && isOpen(beyond) && !isEnclosed(beyond);
    }).map((side) => ({ cell, side })),
  );
}

/** Those that an attacker could come by, and so not the board's own edges. */
export const frontsOf = (terrain: Terrain, cells: readonly Cell[]) =>
  bordersOf(terrain, cells).filter(({ cell, side }) => shifted(terrain, cell, ...side) !== NOWHERE);

/** For each cell, the way to the nearest edge of the board. Within a few cells, the edge that suits the whole ground wins. */
export function waysOut(terrain: Terrain, cells: readonly Cell[]): Direction[] {
  const gap = (cell: Cell, [dx, dy]: Direction) => {
    const [place, size] = dx ? [xOf(terrain, cell), terrain.width] : [yOf(terrain, cell), terrain.height];
    return dx + dy > 0 ? size - 1 - place : place;
  };
  const means = SIDES.map((side) => cells.reduce((sum, cell) => sum + gap(cell, side), 0) / cells.length);
  return cells.map((cell) => {
    const costs = SIDES.map((side, place) => gap(cell, side) + means[place]);
    return SIDES[costs.indexOf(Math.min(...costs))];
  });
}
