// A sight line joins two cell centres, half a storey above their floors. It is walked a cell at a time in whole numbers,
// so the way there and the way back cross the same cells. Where it runs exactly along an edge, one open side is enough.
// A fighter sheltered by a wall's corner also looks, and is seen, from the cell beside it.
import { shelters } from './cover';
import { FLOORED, featuresOf, WALLED } from './features';
import { type Cell, NOWHERE, perTerrain, SIDES, shifted, storeyOf, type Terrain, xOf, yOf } from './terrain';
import type { Direction } from './tiles';

const NEVER = 2 ** 29;

/** Whether one step passes. A cell's floor lies between it and the cell below. */
function passes(features: Uint8Array, from: Cell, stride: number, vertical: boolean) {
  const to = from + stride;
  return !(features[to] & WALLED) && !(vertical && features[Math.max(from, to)] & FLOORED);
}

/** Whether the steps owed on each axis (0 for none) can be taken in some order. */
function passesInAnyOrder(features: Uint8Array, from: Cell, east: number, south: number, up: number): boolean {
  if (!(east || south || up)) return true;
  return (
    (east !== 0 && passes(features, from, east, false) && passesInAnyOrder(features, from + east, 0, south, up)) ||
    (south !== 0 && passes(features, from, south, false) && passesInAnyOrder(features, from + south, east, 0, up)) ||
    (up !== 0 && passes(features, from, up, true) && passesInAnyOrder(features, from + up, east, south, 0))
  );
}

export function isLineClear(terrain: Terrain, from: Cell, to: Cell) {
  const features = featuresOf(terrain);
  const dx = xOf(terrain, to) - xOf(terrain, from);
  const dy = yOf(terrain, to) - yOf(terrain, from);
  const dz = storeyOf(terrain, to) - storeyOf(terrain, from);
  const east = Math.sign(dx) | 0;
  const south = (Math.sign(dy) * terrain.width) | 0;
  const up = (Math.sign(dz) * terrain.width * terrain.height) | 0;
  // The line is 2 x |dx dy dz| long, so that every cell boundary falls on a whole number.
  const halfX = Math.abs((dy || 1) * (dz || 1));
  const halfY = Math.abs((dx || 1) * (dz || 1));
  const halfZ = Math.abs((dx || 1) * (dy || 1));
  let nextX = dx ? halfX : NEVER;
  let nextY = dy ? halfY : NEVER;
  let nextZ = dz ? halfZ : NEVER;
  for (let cell = from; cell !== to; ) {
    const next = Math.min(nextX, nextY, nextZ);
    const stepX = nextX === next ? east : 0;
    const stepY = nextY === next ? south : 0;
    const stepZ = nextZ === next ? up : 0;
    const ahead = cell + stepX + stepY + stepZ;
    if (features[ahead] & WALLED) return false;
    if ((stepZ || (stepX && stepY)) && !passesInAnyOrder(features, cell, stepX, stepY, stepZ)) return false;
    cell = ahead;
    if (stepX) nextX += 2 * halfX;
    if (stepY) nextY += 2 * halfY;
    if (stepZ) nextZ += 2 * halfZ;
  }
  return true;
}

/** A cell that a fighter can lean into, round the corner of a wall on one side. */
interface Lean {
  side: Direction;
  cell: Cell;
}
const NO_LEANS: readonly Lean[] = [];
const leansOf = perTerrain(({ floors }) => new Array<readonly Lean[] | undefined>(floors.length));

function findLeans(terrain: Terrain, from: Cell) {
  const features = featuresOf(terrain);
  const isOpen = (at: Cell) => at !== NOWHERE && !(features[at] & WALLED);
  let leans = NO_LEANS;
  for (const side of SIDES) {
    const wall = shifted(terrain, from, side[0], side[1]);
    if (wall === NOWHERE || isOpen(wall)) continue;
    for (const hand of [1, -1]) {
      const cell = shifted(terrain, from, side[1] * hand, side[0] * hand);
      if (isOpen(cell) && isOpen(shifted(terrain, cell, side[0], side[1]))) leans = [...leans, { side, cell }];
    }
  }
  return leans;
}

export function traceSight(terrain: Terrain, a: Cell, b: Cell) {
  if (isLineClear(terrain, a, b)) return true;
  const leans = leansOf(terrain);
  leans[a] ??= findLeans(terrain, a);
  leans[b] ??= findLeans(terrain, b);
  const dx = xOf(terrain, b) - xOf(terrain, a);
  const dy = yOf(terrain, b) - yOf(terrain, a);
  for (const near of leans[a]) if (shelters(near.side, dx, dy) && isLineClear(terrain, near.cell, b)) return true;
  for (const far of leans[b]) {
    if (!shelters(far.side, -dx, -dy)) continue;
    if (isLineClear(terrain, a, far.cell)) return true;
    for (const near of leans[a])
      if (shelters(near.side, dx, dy) && isLineClear(terrain, near.cell, far.cell)) return true;
  }
  return false;
}
