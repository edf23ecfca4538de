import { type Cell, DIAGONALS, distance, pieceAt, SIDES, shifted, storeyOf, type Terrain, xOf, yOf } from './terrain';
import type { Cover, Direction } from './tiles';

export const SHORT_RANGE = 8;
/** Within this many cells, a book may make a shot easier still. */
export const CLOSE_RANGE = 5;
const AROUND = [...SIDES, ...DIAGONALS];

/**
 * Whether a piece on this side of a fighter lies between it and a shooter at (dx, dy). The shooter must be beyond the
 * piece, and within about 63 degrees of a piece straight ahead or 18 degrees of a diagonal one.
 */
export function shelters([sideX, sideY]: Direction, dx: number, dy: number) {
  if (sideX && sideY) {
    const [near, far] = [Math.min(dx * sideX, dy * sideY), Math.max(dx * sideX, dy * sideY)];
    return near >= 2 && near * 2 > far;
  }
  const ahead = dx * sideX + dy * sideY;
  return ahead >= 2 && ahead * 2 >= Math.abs(dx * sideY + dy * sideX);
}

export function traceCover(terrain: Terrain, shooter: Cell, target: Cell): Cover {
  const dx = xOf(terrain, shooter) - xOf(terrain, target);
  const dy = yOf(terrain, shooter) - yOf(terrain, target);
  let best = pieceAt(terrain, target).cover;
  for (const side of AROUND) {
    if (!shelters(side, dx, dy)) continue;
    const { cover } = pieceAt(terrain, shifted(terrain, target, side[0], side[1]));
    if (cover > best) best = cover;
  }
  const overlooked =
    storeyOf(terrain, shooter) > storeyOf(terrain, target) && distance(terrain, shooter, target) <= SHORT_RANGE;
  return best === 1 && overlooked ? 0 : best;
}
