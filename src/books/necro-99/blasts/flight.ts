// Where the scatter dice send a blast on this board.

import type { Burst } from '../../../battle/queries/bursts';
import { currentStats } from '../../../battle/queries/fighters';
import { armAt } from '../../../battle/queries/guns';
import type { Table } from '../../../battle/world';
import { lineFrom } from '../../../board/lineOfFire';
import { COMPASS, floorUnder, strayPath } from '../../../board/templates';
import {
  type Cell,
  cellAt,
  distance,
  NOWHERE,
  perTerrain,
  pieceAt,
  storeyOf,
  type Terrain,
  xOf,
  yOf,
} from '../../../board/terrain';
import { isThrown } from '../granting';

const FARTHEST = 12;
const THROW_PER_STRENGTH = 3;

const pathsIn = perTerrain(() => new Map<Cell, Cell[][]>());

/** A diagonal step is longer than a straight one, so a blast takes fewer of them. */
export function stepsIn(heading: number, cells: number, limit = FARTHEST) {
  const step = heading % 2 ? Math.SQRT2 : 1;
  return Math.min(Math.round(cells / step), Math.floor(limit / step));
}

export function scattered(terrain: Terrain, from: Cell, heading: number, cells: number, limit = FARTHEST): Cell {
  if (from === NOWHERE) return from;
  const known = pathsIn(terrain);
  let paths = known.get(from);
  if (!paths) {
    paths = COMPASS.map((_, each) => strayPath(terrain, from, each, FARTHEST).map((cell) => floorUnder(terrain, cell)));
    known.set(from, paths);
  }
  const path = paths[heading];
  return path[Math.min(stepsIn(heading, cells, limit), path.length - 1)];
}

/** The first open floor that suits, on the way back from a cell to the firer's. */
function backTowards(terrain: Terrain, firer: Cell, from: Cell, suits: (cell: Cell) => boolean) {
  const [dx, dy] = [xOf, yOf].map((axis) => axis(terrain, firer) - axis(terrain, from));
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const storey = Math.max(storeyOf(terrain, from), storeyOf(terrain, firer));
  for (let step = 1; step < steps; step++) {
    const [x, y] = [xOf(terrain, from) + (dx * step) / steps, yOf(terrain, from) + (dy * step) / steps];
    const cell = floorUnder(terrain, cellAt(terrain, Math.round(x), Math.round(y), storey));
    if (cell !== NOWHERE && !pieceAt(terrain, cell).blocksSight && suits(cell)) return cell;
  }
  return firer;
}

export function flightOf(table: Table, { fighter, slot, at }: Burst) {
  const { terrain, position } = table.world;
  const firer = position[fighter];
  const arm = armAt(table.world, fighter, slot);
  const carry = isThrown(arm) ? THROW_PER_STRENGTH * currentStats(table, fighter).s : Number.POSITIVE_INFINITY;
  const isCarriedTo = (cell: Cell) => distance(terrain, firer, cell) <= carry;
  const isSeen = (cell: Cell) => Boolean(lineFrom(terrain, firer, cell));
  const start = isCarriedTo(at) ? at : backTowards(terrain, firer, at, isCarriedTo);
  const limit = distance(terrain, firer, at) / 2;
  const bounces = isThrown(arm) || arm.family === 'grenade';
  return {
    /** A weak throw scatters from short of its mark. */
    start,
    limit,
    /** For an ordinary miss. */
    landing(heading: number, cells: number) {
      const spot = scattered(terrain, start, heading, cells, limit);
      return bounces || spot === NOWHERE || isSeen(spot) ? spot : backTowards(terrain, firer, spot, isSeen);
    },
  };
}
