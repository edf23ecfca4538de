import { STEP } from './edges';
import { type Mobility, type Search, search } from './search';
import { type Cell, NOWHERE, perTerrain, type Terrain } from './terrain';

export { ladderEnds } from './edges';
export type { Mobility };

/** One cell on the cheapest way out from a start. */
export interface Route {
  cell: Cell;
  /** In cells of movement. */
  cost: number;
  previous: Route | undefined;
}

/** The cheapest route to every cell within the budget, nearest first. It includes cells that can only be crossed. */
export function routesFrom(terrain: Terrain, start: Cell, mobility: Mobility): Route[] {
  const { count, reached, costs, parents, arrivals: places } = search(terrain, start, mobility);
  const routes: Route[] = [];
  for (let place = 0; place < count; place++) {
    const cell = reached[place];
    places[cell] = place;
    routes.push({ cell, cost: costs[cell] / STEP, previous: place ? routes[places[parents[cell]]] : undefined });
  }
  return routes;
}

/** The heading by which a search with no goal would first have come to a cell. It is kept in place of the others. */
function arrivalAt(found: Search, cell: Cell): number {
  const { arrivals, strides } = found;
  let first = 31 - Math.clz32(arrivals[cell]);
  for (let left = arrivals[cell] ^ (1 << first); left; left &= left - 1) {
    const heading = 31 - Math.clz32(left & -left);
    if (precedes(found, cell - strides[heading], cell - strides[first])) first = heading;
  }
  arrivals[cell] = 1 << first;
  return first;
}

/** Such a search takes cells by their cost, then in their parents' order, then by heading. */
function precedes(found: Search, a: Cell, b: Cell): boolean {
  const { costs, strides } = found;
  if (costs[a] !== costs[b]) return costs[a] < costs[b];
  const [intoA, intoB] = [arrivalAt(found, a), arrivalAt(found, b)];
  const [fromA, fromB] = [a - strides[intoA], b - strides[intoB]];
  return fromA === fromB ? intoA < intoB : precedes(found, fromA, fromB);
}

/** The route that `routesFrom` would give for one cell, for far less work. */
export function routeBetween(terrain: Terrain, start: Cell, goal: Cell, mobility: Mobility): Route | undefined {
  const found = search(terrain, start, mobility, goal);
  const { stamps, generation, costs, strides } = found;
  if (goal === NOWHERE || stamps[goal] !== generation || (goal !== start && !costs[goal])) return;
  const route: Route = { cell: goal, cost: costs[goal] / STEP, previous: undefined };
  for (let step = route; step.cell !== start; step = step.previous) {
    const cell = step.cell - strides[arrivalAt(found, step.cell)];
    step.previous = { cell, cost: costs[cell] / STEP, previous: undefined };
  }
  return route;
}

/** The cells that a route enters, in order, without its start. */
export function stepsOf(route: Route): Route[] {
  const steps: Route[] = [];
  for (let at = route; at.previous; at = at.previous) steps.push(at);
  return steps.reverse();
}

const MAX_KEPT_CELLS = 2 ** 22;
const fieldsOf = perTerrain(() => new Map<Cell, Float32Array>());

/** The cost of walking from one cell to each other on an empty board; Infinity where there is no way. */
export function walkingCosts(terrain: Terrain, start: Cell, onWheels = false): Float32Array {
  const key = onWheels ? ~start : start;
  const kept = fieldsOf(terrain);
  let field = kept.get(key);
  if (!field) {
    const { count, reached, costs } = search(terrain, start, { budget: Number.POSITIVE_INFINITY, crawling: onWheels });
    field = new Float32Array(terrain.floors.length).fill(Number.POSITIVE_INFINITY);
    for (let place = 0; place < count; place++) field[reached[place]] = costs[reached[place]] / STEP;
    if (kept.size * field.length >= MAX_KEPT_CELLS) kept.clear();
    kept.set(key, field);
  }
  return field;
}
