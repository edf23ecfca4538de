// The ground that a blast or a cone of flame covers, where a miss lands, and what smoke hides.

import type { Weapon } from '../content/items';
import { dropThrough } from './drops';
import { isLineClear } from './sight';
import {
  type Cell,
  canStand,
  cellAt,
  distance,
  NOWHERE,
  pieceAt,
  STOREY_HEIGHT,
  shifted,
  storeyOf,
  type Terrain,
  xOf,
  yOf,
} from './terrain';

export type Template = NonNullable<Weapon['template']>;

/** A cone's half-width at the nozzle, and what it gains with each cell. */
const NOZZLE = 0.3;
const FLARE = 0.3;

/** How far a cell lies along the line from one cell towards another, and how far off it. */
export function against(terrain: Terrain, from: Cell, towards: Cell, cell: Cell) {
  const offset = (to: Cell) => [
    xOf(terrain, to) - xOf(terrain, from),
    yOf(terrain, to) - yOf(terrain, from),
    (storeyOf(terrain, to) - storeyOf(terrain, from)) * STOREY_HEIGHT,
  ];
  const [[ax, ay, az], [x, y, z]] = [offset(towards), offset(cell)];
  const along = (ax * x + ay * y + az * z) / distance(terrain, from, towards);
  return { along, off: Math.sqrt(Math.max(0, x * x + y * y + z * z - along * along)) };
}

/** A cone spreads from `from` towards `at`. A blast is centred on `at`. Walls and floors shelter from both. */
export function covers(terrain: Terrain, { shape, size }: Template, from: Cell, at: Cell, cell: Cell) {
  const origin = shape === 'cone' ? from : at;
  if (origin === NOWHERE || cell === NOWHERE || distance(terrain, origin, cell) > size) return false;
  if (shape === 'cone') {
    const { along, off } = against(terrain, from, at, cell);
    if (!(along > 0 && off <= NOZZLE + FLARE * along)) return false;
  }
  return isLineClear(terrain, origin, cell);
}

/** Whether a cell is under a template or within `margin` of its edge, whatever walls there are. */
export function nears(terrain: Terrain, { shape, size }: Template, from: Cell, at: Cell, cell: Cell, margin: number) {
  const origin = shape === 'cone' ? from : at;
  if (origin === NOWHERE || distance(terrain, origin, cell) > size + margin) return false;
  if (shape === 'blast') return true;
  const { along, off } = against(terrain, from, at, cell);
  return along > 0 && off <= NOZZLE + FLARE * along + margin;
}

/** The cells under a template in which a fighter could stand. */
export function cellsUnder(terrain: Terrain, template: Template, from: Cell, at: Cell): Cell[] {
  const origin = template.shape === 'cone' ? from : at;
  const span = Math.floor(template.size);
  const cells: Cell[] = [];
  for (let storey = 0; storey < terrain.storeys; storey++)
    for (let y = -span; y <= span; y++)
      for (let x = -span; x <= span; x++) {
        const cell = cellAt(terrain, xOf(terrain, origin) + x, yOf(terrain, origin) + y, storey);
        if (canStand(terrain, cell) && covers(terrain, template, from, at, cell)) cells.push(cell);
      }
  return cells;
}

/** Clockwise from north, as a D8 numbers them. */
export const COMPASS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export const HEADINGS = ['North', 'North-east', 'East', 'South-east', 'South', 'South-west', 'West', 'North-west'];

/** A straight course that begins with `at`, and stops short of a wall or the board's edge. */
export function strayPath(terrain: Terrain, at: Cell, heading: number, cells: number): Cell[] {
  const [dx, dy] = COMPASS[heading];
  const path = [at];
  for (let step = 0; step < cells; step++) {
    const next = shifted(terrain, path[step], dx, dy);
    if (next === NOWHERE || pieceAt(terrain, next).blocksSight || !isLineClear(terrain, path[step], next)) break;
    path.push(next);
  }
  return path;
}

/** A miss drops to the floor below where it stops. */
export const strayFrom = (terrain: Terrain, at: Cell, heading: number, cells: number) =>
  floorUnder(terrain, strayPath(terrain, at, heading, cells).at(-1) as Cell);

/** In a pit, there is none. */
export const floorUnder = (terrain: Terrain, cell: Cell) => dropThrough(terrain, cell).landing;

export interface Cloud {
  readonly at: Cell;
  readonly radius: number;
  /** A cloud of gas hides nothing. */
  readonly gas?: unknown;
}

/** Neighbours see each other even in smoke. */
export function isSmoked(terrain: Terrain, clouds: readonly Cloud[], a: Cell, b: Cell) {
  const length = distance(terrain, a, b);
  return (
    length >= 2 &&
    clouds.some(({ at, radius, gas }) => {
      if (gas) return false;
      const { along, off } = against(terrain, a, b, at);
      return (along < 0 ? distance(terrain, a, at) : along > length ? distance(terrain, b, at) : off) <= radius;
    })
  );
}
