// Dijkstra's algorithm over neighbour lists that are built once for each terrain. Costs are whole half-cells inside
// the search, so the queue is an array of buckets, and generation stamps spare it from clearing its tables.
import {
  type Cell,
  canStand,
  DIAGONALS,
  floorAt,
  NOWHERE,
  perTerrain,
  pieceAt,
  SIDES,
  shifted,
  type Terrain,
} from './terrain';

const STEP = 2;
const DIAGONAL_STEP = 3;
const CLIMB = 4;

interface Edge {
  to: Cell;
  cost: number;
  /** A vault or a ladder. */
  athletic: boolean;
}

function edgesFrom(terrain: Terrain, cell: Cell): Edge[] {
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
  for (const to of ladderEnds(terrain, cell)) edges.push({ to, cost: CLIMB, athletic: true });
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

const graphOf = perTerrain(({ floors: { length } }) => ({
  edges: new Array<Edge[] | undefined>(length),
  stamps: new Uint32Array(length),
  costs: new Uint32Array(length),
  parents: new Int32Array(length),
  generation: 0,
  walkingCosts: new Map<Cell, Float32Array>(),
}));

/** One cell on the cheapest way out from a start. */
export interface Route {
  cell: Cell;
  /** In cells of movement. */
  cost: number;
  previous: Route | undefined;
}

export interface Mobility {
  budget: number;
  blocked?: readonly Cell[];
  /** No vaults and no ladders. */
  crawling?: boolean;
}

/** The cheapest route to every cell within the budget, nearest first. It includes cells that can only be crossed. */
export function routesFrom(
  terrain: Terrain,
  start: Cell,
  { budget, blocked = [], crawling = false }: Mobility,
): Route[] {
  const graph = graphOf(terrain);
  const { edges, stamps, costs, parents } = graph;
  const generation = ++graph.generation;
  // Nothing is cheaper than 0, so the search never enters these.
  for (const cell of [start, ...blocked]) {
    stamps[cell] = generation;
    costs[cell] = 0;
  }
  parents[start] = NOWHERE;
  const most = budget * STEP;
  const routes: Route[] = [];
  const buckets: (Cell[] | undefined)[] = [[start]];
  for (let spent = 0; spent < buckets.length; spent++) {
    for (const cell of buckets[spent] ?? []) {
      if (costs[cell] !== spent) continue;
      const parent =
        routes.push({ cell, cost: spent / STEP, previous: cell === start ? undefined : routes[parents[cell]] }) - 1;
      edges[cell] ??= edgesFrom(terrain, cell);
      // Nothing is nearer than one step.
      if (spent + STEP > most) continue;
      for (const { to, cost, athletic } of edges[cell]) {
        const total = spent + cost;
        if (total > most || (crawling && athletic) || (stamps[to] === generation && costs[to] <= total)) continue;
        stamps[to] = generation;
        costs[to] = total;
        parents[to] = parent;
        buckets[total] ??= [];
        buckets[total].push(to);
      }
    }
  }
  return routes;
}

/** The cells that a route enters, in order, without its start. */
export function stepsOf(route: Route): Route[] {
  const steps: Route[] = [];
  for (let at = route; at.previous; at = at.previous) steps.push(at);
  return steps.reverse();
}

const MAX_KEPT_FIELDS = 1024;

/** The cost of walking from one cell to each other on an empty board; Infinity where there is no way. */
export function walkingCosts(terrain: Terrain, start: Cell): Float32Array {
  const kept = graphOf(terrain).walkingCosts;
  let field = kept.get(start);
  if (!field) {
    field = new Float32Array(terrain.floors.length).fill(Number.POSITIVE_INFINITY);
    for (const { cell, cost } of routesFrom(terrain, start, { budget: Number.POSITIVE_INFINITY })) field[cell] = cost;
    if (kept.size === MAX_KEPT_FIELDS) kept.clear();
    kept.set(start, field);
  }
  return field;
}
