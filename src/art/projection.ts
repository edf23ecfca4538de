// The isometric projection. World space is in cells for x and y, and in storeys for height.
import { type Cell, cellAt, storeyOf, type Terrain, xOf, yOf } from '../board/terrain';

export const TILE_WIDTH = 96;
export const TILE_HEIGHT = 48;
/** Taller than any fighter, and no multiple of a tile, so an upper cell never sits exactly on a lower one. */
export const STOREY_PX = 112;

export interface Point {
  x: number;
  y: number;
}
/** A place on the board; any part may be fractional. Cell (0, 0) spans 0 to 1 on x and y. */
export interface Spot extends Point {
  storey: number;
}

export const project = ({ x, y, storey }: Spot): Point => ({
  x: ((x - y) * TILE_WIDTH) / 2,
  y: ((x + y) * TILE_HEIGHT) / 2 - storey * STOREY_PX,
});

/** Where a point of the picture meets the floor of one storey. */
export function unproject({ x, y }: Point, storey: number): Spot {
  const across = x / TILE_WIDTH;
  const down = (y + storey * STOREY_PX) / TILE_HEIGHT;
  return { x: down + across, y: down - across, storey };
}

export const centreOf = (terrain: Terrain, cell: Cell): Spot => ({
  x: xOf(terrain, cell) + 0.5,
  y: yOf(terrain, cell) + 0.5,
  storey: storeyOf(terrain, cell),
});

export const cellOf = (terrain: Terrain, { x, y, storey }: Spot): Cell =>
  cellAt(terrain, Math.floor(x), Math.floor(y), storey);

const STOREY_DEPTH = 1000;

/** Painter's order: storey by storey; within one, the floor, then marks on it, then what stands, back to front. */
export const depth = {
  backdrop: -STOREY_DEPTH,
  floor: (storey: number) => storey * STOREY_DEPTH - 200,
  floorMarks: (storey: number) => storey * STOREY_DEPTH - 10,
  standing: ({ x, y, storey }: Spot) => Math.floor(storey + 0.01) * STOREY_DEPTH + x + y,
  glow: 5 * STOREY_DEPTH,
  silhouettes: 6 * STOREY_DEPTH,
  foremost: 6.5 * STOREY_DEPTH,
  spotlit: 6.75 * STOREY_DEPTH,
  effects: 7 * STOREY_DEPTH,
  markers: 8 * STOREY_DEPTH,
};
