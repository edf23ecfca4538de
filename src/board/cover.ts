import { AROUND, type Cell, distance, perTerrain, pieceAt, shifted, storeyOf, type Terrain, xOf, yOf } from './terrain';
import type { Cover, Direction } from './tiles';

export const SHORT_RANGE = 8;
/** Within this many cells, a book may make a shot easier still. */
export const CLOSE_RANGE = 5;

/**
 * Whether a piece on this side of a fighter lies between it and a shooter at (dx, dy). The shooter must be beyond the
 * piece, and within about 63 degrees of a piece straight ahead or 18 degrees of a diagonal one.
 */
export function shelters({ 0: sideX, 1: sideY }: Direction, dx: number, dy: number) {
  if (sideX && sideY) {
    const near = Math.min(dx * sideX, dy * sideY);
    return near >= 2 && near * 2 > Math.max(dx * sideX, dy * sideY);
  }
  const ahead = dx * sideX + dy * sideY;
  return ahead >= 2 && ahead * 2 >= Math.abs(dx * sideY + dy * sideX);
}

interface Shelter {
  side: Direction;
  cover: Cover;
}
const sheltersOf = perTerrain(({ floors }) => new Array<Shelter[] | undefined>(floors.length));

function findShelters(terrain: Terrain, cell: Cell) {
  const found: Shelter[] = [];
  for (const side of AROUND) {
    const { cover } = pieceAt(terrain, shifted(terrain, cell, side[0], side[1]));
    if (cover) found.push({ side, cover });
  }
  return found;
}

export function traceCover(terrain: Terrain, shooter: Cell, target: Cell): Cover {
  const dx = xOf(terrain, shooter) - xOf(terrain, target);
  const dy = yOf(terrain, shooter) - yOf(terrain, target);
  let best = pieceAt(terrain, target).cover;
  const kept = sheltersOf(terrain);
  kept[target] ??= findShelters(terrain, target);
  for (const { side, cover } of kept[target]) if (cover > best && shelters(side, dx, dy)) best = cover;
  const overlooked =
    best === 1 &&
    storeyOf(terrain, shooter) > storeyOf(terrain, target) &&
    distance(terrain, shooter, target) <= SHORT_RANGE;
  return overlooked ? 0 : best;
}
