// The steps out of a cell, on foot, on the wing and underground. Costs are in half-cells.
import {
  type Cell,
  canStand,
  DIAGONALS,
  floorAt,
  NOWHERE,
  pieceAt,
  SIDES,
  shifted,
  storeyOf,
  type Terrain,
} from './terrain';

export const STEP = 2;
const DIAGONAL_STEP = 3;
const CLIMB = 4;

export interface Edge {
  to: Cell;
  cost: number;
  /** A vault or a ladder. */
  athletic: boolean;
  ladder?: true;
}

function onFoot(terrain: Terrain, cell: Cell): Edge[] {
  const edges: Edge[] = [];
  const isVault = (at: Cell) => pieceAt(terrain, at).passage === 'vault';
  const step = (to: Cell, cost: number) => {
    const slow = isVault(to) || floorAt(terrain, to).difficult || pieceAt(terrain, to).difficult;
    edges.push({ to, cost: slow ? cost * 2 : cost, athletic: isVault(to) });
  };
  for (const [dx, dy] of SIDES) {
    const to = shifted(terrain, cell, dx, dy);
    if (canStand(terrain, to) || isVault(to)) step(to, STEP);
  }
  if (isVault(cell)) return edges;
  for (const [dx, dy] of DIAGONALS) {
    const swept = [shifted(terrain, cell, dx, dy), shifted(terrain, cell, dx, 0), shifted(terrain, cell, 0, dy)];
    if (swept.every((at) => canStand(terrain, at))) step(swept[0], DIAGONAL_STEP);
  }
  for (const to of ladderEnds(terrain, cell)) edges.push({ to, cost: CLIMB, athletic: true, ladder: true });
  return edges;
}

/** The far end of every ladder that starts or finishes in this cell. */
export function ladderEnds(terrain: Terrain, cell: Cell): Cell[] {
  const { climbs } = pieceAt(terrain, cell);
  const ends = climbs ? [shifted(terrain, cell, ...climbs, 1)] : [];
  for (const [dx, dy] of SIDES) {
    const foot = shifted(terrain, cell, -dx, -dy, -1);
    const up = pieceAt(terrain, foot).climbs;
    if (up?.[0] === dx && up[1] === dy) ends.push(foot);
  }
  return ends;
}

/** Level steps through whatever cells are `open`, at no extra cost. */
function glides(terrain: Terrain, cell: Cell, open: (at: Cell) => boolean): Edge[] {
  const isOpen = (dx: number, dy: number) => {
    const at = shifted(terrain, cell, dx, dy);
    return at !== NOWHERE && open(at);
  };
  return [...SIDES, ...DIAGONALS]
    .filter(([dx, dy]) => isOpen(dx, dy) && isOpen(dx, 0) && isOpen(0, dy))
    .map(([dx, dy]) => ({
      to: shifted(terrain, cell, dx, dy),
      cost: dx && dy ? DIAGONAL_STEP : STEP,
      athletic: false,
    }));
}

function onTheWing(terrain: Terrain, cell: Cell): Edge[] {
  const open = (at: Cell) => pieceAt(terrain, at).passage !== 'none' && !pieceAt(terrain, at).blocksSight;
  const upAndDown = [1, -1]
    .map((up) => shifted(terrain, cell, 0, 0, up))
    .filter((to) => to !== NOWHERE && open(to) && floorAt(terrain, Math.max(cell, to)).id === 'air');
  return [...glides(terrain, cell, open), ...upAndDown.map((to) => ({ to, cost: CLIMB, athletic: false }))];
}

const underground = (terrain: Terrain, cell: Cell) =>
  storeyOf(terrain, cell) ? [] : glides(terrain, cell, (at) => floorAt(terrain, at).id !== 'air');

export const WAYS = { foot: onFoot, air: onTheWing, under: underground };
export type Way = keyof typeof WAYS;
