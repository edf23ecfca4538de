// Dijkstra's algorithm, or A* when there is a goal. Costs are whole half-cells, so the queue is a ring of buckets.
// One set of tables serves every search, and stamps spare it from clearing them: a result lasts until the next search.
import { DIAGONAL_STEP, HEADINGS, LADDER_HEADINGS, LEVEL_HEADINGS, STEP, WAYS, type Way } from './edges';
import { featuresOf, SLOW, VAULT } from './features';
import { type Cell, NOWHERE, perTerrain, type Terrain, xOf, yOf } from './terrain';

export interface Mobility {
  budget: number;
  blocked?: readonly Cell[];
  /** No vaults and no ladders. */
  crawling?: boolean;
  /** No ladders. */
  grounded?: boolean;
  way?: Way;
}

/** More than one step can add to a cell's cost and estimate together. */
const BUCKETS = 16;
const KNOWN = 1 << HEADINGS.length;
const FAR = 2 ** 29;
const [DX, DY, COST] = (['dx', 'dy', 'cost'] as const).map((part) => Int8Array.from(HEADINGS, (each) => each[part]));

const graphOf = perTerrain((terrain) => ({
  exits: {} as Partial<Record<Way, Int32Array>>,
  strides: Int32Array.from(HEADINGS, ({ dx, dy, up }) => dx + (dy + up * terrain.height) * terrain.width),
}));

const tablesFor = (size: number) => ({
  size,
  stamps: new Int32Array(size),
  /** In half-cells. */
  costs: new Int32Array(size),
  /** A bit for each heading by which a cheapest route arrives. */
  arrivals: new Int32Array(size),
  /** Where the first of those came from. */
  parents: new Int32Array(size),
  /** The first `count` are the cells reached, nearest first. */
  reached: new Int32Array(size),
  count: 0,
  queue: new Int32Array(BUCKETS * size),
  strides: new Int32Array(),
  generation: 0,
});
export type Search = ReturnType<typeof tablesFor>;

let tables = tablesFor(0);
const lengths = new Int32Array(BUCKETS);

function costInTheOpen(dx: number, dy: number) {
  const [across, down] = [Math.abs(dx), Math.abs(dy)];
  return STEP * Math.max(across, down) + (DIAGONAL_STEP - STEP) * Math.min(across, down);
}

/** With a goal it reaches every cell on a cheapest route there, and few others. */
export function search(terrain: Terrain, start: Cell, mobility: Mobility, goal = NOWHERE): Search {
  const { budget, blocked, crawling, grounded, way = 'foot' } = mobility;
  const features = featuresOf(terrain);
  if (tables.size < features.length || tables.generation === FAR) tables = tablesFor(features.length);
  const { size, stamps, costs, arrivals, parents, reached, queue } = tables;
  const graph = graphOf(terrain);
  graph.exits[way] ??= new Int32Array(features.length);
  const exits = graph.exits[way];
  const { strides } = graph;
  const onFoot = way === 'foot';
  const allowed = (KNOWN - 1) & ~(crawling || grounded ? LADDER_HEADINGS : 0);
  const slow = onFoot ? SLOW : 0;
  const barred = onFoot && crawling ? VAULT : 0;
  const aims = goal !== NOWHERE;
  const goalX = xOf(terrain, goal);
  const goalY = yOf(terrain, goal);

  const generation = ++tables.generation;
  // Nothing is cheaper than 0, so the search never enters these.
  if (blocked)
    for (const cell of blocked) {
      stamps[cell] = generation;
      costs[cell] = 0;
    }
  stamps[start] = generation;
  costs[start] = 0;
  parents[start] = NOWHERE;

  let most = Math.min(FAR, Math.floor(budget * STEP)) | 0;
  let bound = aims ? costInTheOpen(xOf(terrain, start) - goalX, yOf(terrain, start) - goalY) : 0;
  let waiting = start === NOWHERE ? 0 : 1;
  let count = 0;
  lengths.fill(0);
  lengths[bound % BUCKETS] = 1;
  queue[(bound % BUCKETS) * size] = start;
  for (; waiting && (bound <= most || !count); bound++) {
    const bucket = bound % BUCKETS;
    for (let place = 0; place < lengths[bucket]; place++) {
      const cell = queue[bucket * size + place];
      const spent = costs[cell];
      const x = aims ? xOf(terrain, cell) - goalX : 0;
      const y = aims ? yOf(terrain, cell) - goalY : 0;
      if (spent + costInTheOpen(x, y) !== bound) continue;
      reached[count++] = cell;
      if (cell === goal) most = bound;
      if (spent + STEP > most) continue;
      exits[cell] ||= KNOWN | WAYS[way](terrain, cell);
      for (let left = exits[cell] & allowed; left; left &= left - 1) {
        const bit = left & -left;
        const heading = 31 - Math.clz32(bit);
        const to = cell + strides[heading];
        const ground = bit & LEVEL_HEADINGS ? features[to] : 0;
        const total = spent + (ground & slow ? 2 * COST[heading] : COST[heading]);
        if (ground & barred) continue;
        if (stamps[to] === generation && costs[to] <= total) {
          if (costs[to] === total) arrivals[to] |= bit;
          continue;
        }
        const estimate = aims ? total + costInTheOpen(x + DX[heading], y + DY[heading]) : total;
        if (estimate > most) continue;
        stamps[to] = generation;
        costs[to] = total;
        arrivals[to] = bit;
        parents[to] = cell;
        queue[(estimate % BUCKETS) * size + lengths[estimate % BUCKETS]++] = to;
        waiting++;
      }
    }
    waiting -= lengths[bucket];
    lengths[bucket] = 0;
  }
  tables.count = count;
  tables.strides = strides;
  return tables;
}
