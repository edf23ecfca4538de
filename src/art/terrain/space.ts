// Scenery is modelled in cells on all three axes, so that light falls off evenly in every direction.
import { type Cell, storeyOf, type Terrain, xOf, yOf } from '../../board/terrain';
import type { Bounds } from '../geometry';
import { type Point, project, STOREY_PX } from '../projection';
import { turned } from '../turning';

/** Flat paintings have this many texels to a cell; upright, a texel is one pixel. */
export const TEXELS = 60;
export const STOREY = STOREY_PX / TEXELS;

export type Vector = readonly [x: number, y: number, z: number];
export type Box = readonly [x: number, y: number, z: number, width: number, length: number, height: number];

export const toScreen = ([x, y, z]: Vector): Point => project({ x, y, storey: z / STOREY });

export const moved = ([x, y, z]: Vector, dx: number, dy: number, dz = 0): Vector => [x + dx, y + dy, z + dz];

export function turnedVector(board: Terrain, quarter: number, [x, y, z]: Vector): Vector {
  const place = turned(board, quarter, { x, y });
  return [place.x, place.y, z];
}

export function turnedBox(board: Terrain, quarter: number, [x, y, z, width, length, height]: Box): Box {
  const [middleX, middleY] = turnedVector(board, quarter, [x + width / 2, y + length / 2, z]);
  const [across, down] = quarter % 2 ? [length, width] : [width, length];
  return [middleX - across / 2, middleY - down / 2, z, across, down, height];
}

/** The back corner of a cell's floor. */
export const cornerOf = (terrain: Terrain, cell: Cell): Vector => [
  xOf(terrain, cell),
  yOf(terrain, cell),
  storeyOf(terrain, cell) * STOREY,
];

/** A box that stands in the middle of the cell with this corner. */
export const centredBox = ([x, y, z]: Vector, width: number, length: number, height: number): Box => [
  x + (1 - width) / 2,
  y + (1 - length) / 2,
  z,
  width,
  length,
  height,
];

export function boundsOf([x, y, z, width, length, height]: Box, margin: number): Bounds {
  return {
    left: Math.floor(toScreen([x, y + length, z]).x - margin),
    top: Math.floor(toScreen([x, y, z + height]).y - margin),
    right: Math.ceil(toScreen([x + width, y, z]).x + margin),
    bottom: Math.ceil(toScreen([x + width, y + length, z]).y + margin),
  };
}

/** The share of the way from `from` to `to` at which the segment enters the box: 0 from inside, -1 for a miss. */
export function entry(from: Vector, to: Vector, box: Box) {
  let near = 0;
  let far = 1;
  for (let axis = 0; axis < 3; axis++) {
    const pace = 1 / (to[axis] - from[axis] || 1e-9);
    const low = (box[axis] - from[axis]) * pace;
    const high = (box[axis] + box[axis + 3] - from[axis]) * pace;
    near = Math.max(near, Math.min(low, high));
    far = Math.min(far, Math.max(low, high));
    if (near > far) return -1;
  }
  return near;
}
