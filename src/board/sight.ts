// A sight line joins two cell centres, half a storey above their floors. It is walked a cell at a time in whole numbers,
// so the way there and the way back cross the same cells. Where it runs exactly along an edge, one open side is enough.
// A fighter sheltered by a wall's corner also looks, and is seen, from the cell beside it.
import { shelters } from './cover';
import {
  type Cell,
  floorAt,
  NOWHERE,
  perTerrain,
  pieceAt,
  SIDES,
  shifted,
  storeyOf,
  type Terrain,
  xOf,
  yOf,
} from './terrain';

const WALLED = 1;
const FLOORED = 2;

const opacityOf = perTerrain((terrain) =>
  Uint8Array.from(
    { length: terrain.floors.length },
    (_, cell) => (pieceAt(terrain, cell).blocksSight ? WALLED : 0) | (floorAt(terrain, cell).blocksSight ? FLOORED : 0),
  ),
);

/** Whether one step passes. A cell's floor lies between it and the cell below. */
function passes(opacity: Uint8Array, from: Cell, stride: number, vertical: boolean) {
  const to = from + stride;
  return !(opacity[to] & WALLED) && !(vertical && opacity[Math.max(from, to)] & FLOORED);
}

/** Whether the steps owed on each axis (0 for none) can be taken in some order. */
function passesInAnyOrder(opacity: Uint8Array, from: Cell, east: number, south: number, up: number): boolean {
  if (!(east || south || up)) return true;
  return (
    (east !== 0 && passes(opacity, from, east, false) && passesInAnyOrder(opacity, from + east, 0, south, up)) ||
    (south !== 0 && passes(opacity, from, south, false) && passesInAnyOrder(opacity, from + south, east, 0, up)) ||
    (up !== 0 && passes(opacity, from, up, true) && passesInAnyOrder(opacity, from + up, east, south, 0))
  );
}

export function isLineClear(terrain: Terrain, from: Cell, to: Cell) {
  const opacity = opacityOf(terrain);
  const dx = xOf(terrain, to) - xOf(terrain, from);
  const dy = yOf(terrain, to) - yOf(terrain, from);
  const dz = storeyOf(terrain, to) - storeyOf(terrain, from);
  // The line is 2 x whole long, so that every cell boundary falls on a whole number.
  const whole = Math.abs((dx || 1) * (dy || 1) * (dz || 1));
  const [halfX, halfY, halfZ] = [whole / Math.abs(dx), whole / Math.abs(dy), whole / Math.abs(dz)];
  let nextX = halfX;
  let nextY = halfY;
  let nextZ = halfZ;
  for (let cell = from; cell !== to; ) {
    const next = Math.min(nextX, nextY, nextZ);
    const east = nextX === next ? Math.sign(dx) : 0;
    const south = nextY === next ? Math.sign(dy) * terrain.width : 0;
    const up = nextZ === next ? Math.sign(dz) * terrain.width * terrain.height : 0;
    if (!passesInAnyOrder(opacity, cell, east, south, up)) return false;
    cell += east + south + up;
    if (east) nextX += 2 * halfX;
    if (south) nextY += 2 * halfY;
    if (up) nextZ += 2 * halfZ;
  }
  return true;
}

/** A fighter's own cell, and each cell it can lean into round a corner that faces `towards`. */
function vantagePoints(terrain: Terrain, cell: Cell, towards: Cell): Cell[] {
  const opacity = opacityOf(terrain);
  const isOpen = (at: Cell) => at !== NOWHERE && !(opacity[at] & WALLED);
  const dx = xOf(terrain, towards) - xOf(terrain, cell);
  const dy = yOf(terrain, towards) - yOf(terrain, cell);
  const points = [cell];
  for (const side of SIDES) {
    if (!shelters(side, dx, dy)) continue;
    const wall = shifted(terrain, cell, side[0], side[1]);
    if (wall === NOWHERE || isOpen(wall)) continue;
    for (const hand of [1, -1]) {
      const lean = shifted(terrain, cell, side[1] * hand, side[0] * hand);
      if (isOpen(lean) && isOpen(shifted(terrain, lean, side[0], side[1]))) points.push(lean);
    }
  }
  return points;
}

export function traceSight(terrain: Terrain, a: Cell, b: Cell) {
  if (isLineClear(terrain, a, b)) return true;
  const targets = vantagePoints(terrain, b, a);
  return vantagePoints(terrain, a, b).some((from) =>
    targets.some((to) => (from !== a || to !== b) && isLineClear(terrain, from, to)),
  );
}
