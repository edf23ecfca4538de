// Dijkstra's algorithm over neighbour lists that are built once for each terrain. Costs are whole half-cells inside
// the search, so the queue is an array of buckets, and generation stamps spare it from clearing its tables.
import { type Edge, STEP, WAYS, type Way } from './edges';
import { type Cell, NOWHERE, perTerrain, type Terrain } from './terrain';

export { ladderEnds } from './edges';

const graphOf = perTerrain(({ floors: { length } }) => ({
  edges: {} as Partial<Record<Way, (Edge[] | undefined)[]>>,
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
  /** No ladders. */
  grounded?: boolean;
  way?: Way;
}

/** The cheapest route to every cell within the budget, nearest first. It includes cells that can only be crossed. */
export function routesFrom(
  terrain: Terrain,
  start: Cell,
  { budget, blocked = [], crawling = false, grounded = false, way = 'foot' }: Mobility,
): Route[] {
  const graph = graphOf(terrain);
  const { stamps, costs, parents } = graph;
  graph.edges[way] ??= new Array(terrain.floors.length);
  const edges = graph.edges[way];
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
      edges[cell] ??= WAYS[way](terrain, cell);
      // Nothing is nearer than one step.
      if (spent + STEP > most) continue;
      for (const { to, cost, athletic, ladder } of edges[cell]) {
        const total = spent + cost;
        if (
          total > most ||
          (athletic && (crawling || (grounded && ladder))) ||
          (stamps[to] === generation && costs[to] <= total)
        )
          continue;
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
export function walkingCosts(terrain: Terrain, start: Cell, onWheels = false): Float32Array {
  const key = onWheels ? ~start : start;
  const kept = graphOf(terrain).walkingCosts;
  let field = kept.get(key);
  if (!field) {
    field = new Float32Array(terrain.floors.length).fill(Number.POSITIVE_INFINITY);
    for (const { cell, cost } of routesFrom(terrain, start, { budget: Number.POSITIVE_INFINITY, crawling: onWheels }))
      field[cell] = cost;
    if (kept.size === MAX_KEPT_FIELDS) kept.clear();
    kept.set(key, field);
  }
  return field;
}
