// Where a scenario's things go on a map that does not say. Places are judged by the walk from each of the first two zones.

import { InputError } from '../content/inputError';
import { standableCells } from './features';
import type { Level } from './level';
import { lineFrom } from './lineOfFire';
import { routesFrom, walkingCosts } from './paths';
import {
  type Cell,
  canStand,
  distance,
  floorAt,
  pieceAt,
  SIDES,
  shifted,
  storeyOf,
  type Terrain,
  xOf,
  yOf,
} from './terrain';

/** For each cache, how far along the way from the first zone to the second it lies. */
const CACHE_DEPTHS = [0.5, 0.5, 0.36, 0.64, 0.36, 0.64];
const STASH_SPACING = 3;
const CACHE_SPACING = 12;
/** A course's radius, as a share of the board's narrower side. */
const COURSE_RADIUS = 0.32;
const STAND_OFF_GAP = 7;
/** A gang should stand with open floor and no roof this far around it. */
const CLEARING = 3;

const lowest = <Item>(items: readonly Item[], cost: (item: Item) => number) =>
  items.map((item) => ({ item, cost: cost(item) })).reduce((best, each) => (each.cost < best.cost ? each : best)).item;

function middleOf(terrain: Terrain, cells: readonly Cell[]) {
  const ground = cells.filter((cell) => !storeyOf(terrain, cell));
  const among = ground.length ? ground : cells;
  const [x, y] = [xOf, yOf].map((axis) => among.reduce((total, cell) => total + axis(terrain, cell), 0) / among.length);
  return lowest(among, (cell) => Math.abs(xOf(terrain, cell) - x) + Math.abs(yOf(terrain, cell) - y));
}

export function surveyOf({ terrain, deployment }: Level) {
  const ends = deployment.slice(0, 2).map((zone) => middleOf(terrain, zone));
  const [from, to] = ends.map((end) => walkingCosts(terrain, end));
  const zoned = new Set(deployment.slice(0, 2).flat());
  const reached = standableCells(terrain).filter((cell) => Number.isFinite(from[cell]));
  const bare = reached.filter(
    (cell) =>
      !zoned.has(cell) &&
      pieceAt(terrain, cell).id === 'none' &&
      floorAt(terrain, cell).id === 'plate' &&
      !storeyOf(terrain, cell),
  );
  const open = bare.length >= 20 ? bare : reached.filter((cell) => !zoned.has(cell));
  if (open.length < 20) throw new InputError('This map has too little open ground for a scenario.');
  return {
    terrain,
    ends,
    open,
    /** In cells: how far a cell is from lying at that share of the way. */
    missOf: (cell: Cell, depth: number) => Math.abs(from[cell] - depth * (from[cell] + to[cell])),
    detourOf: (cell: Cell) => from[cell] + to[cell] - from[ends[1]],
  };
}
type Survey = ReturnType<typeof surveyOf>;

const gapTo = (terrain: Terrain, cell: Cell, others: readonly Cell[]) =>
  Math.min(...others.map((other) => distance(terrain, cell, other)));

/** The marked cells, and more beside them if those are too few. */
export function stashOf(
  { terrain, open, missOf, detourOf }: Survey,
  marked: readonly Cell[],
  count: number,
  depth: number,
) {
  const shelter = (cell: Cell) =>
    Math.min(1, SIDES.filter((side) => pieceAt(terrain, shifted(terrain, cell, ...side)).cover).length);
  const cells = marked.length
    ? [...marked]
    : [lowest(open, (cell) => 2 * missOf(cell, depth) + 0.3 * detourOf(cell) - shelter(cell))];
  const walk = walkingCosts(terrain, cells[0]);
  while (cells.length < count)
    cells.push(
      lowest(
        open,
        (cell) =>
          walk[cell] +
          missOf(cell, depth) -
          shelter(cell) +
          100 * Math.max(0, STASH_SPACING - gapTo(terrain, cell, cells)),
      ),
    );
  return cells;
}

export function cachesOf({ terrain, open, missOf, detourOf }: Survey, marked: readonly Cell[], count: number) {
  const cells = [...marked];
  while (cells.length < count) {
    const depth = CACHE_DEPTHS[cells.length % CACHE_DEPTHS.length];
    cells.push(
      lowest(
        open,
        (cell) => 2 * missOf(cell, depth) + 0.1 * detourOf(cell) - Math.min(CACHE_SPACING, gapTo(terrain, cell, cells)),
      ),
    );
  }
  return cells;
}

/** Four corners of a ring that wheels can get round from both zones. */
export function courseOf(
  { terrain, open, ends }: Survey,
  marked: readonly Cell[],
  zones: readonly (readonly Cell[])[],
) {
  const isDrivable = (cell: Cell) => {
    const drives = walkingCosts(terrain, cell, true);
    return zones.every((zone) => zone.some((start) => Number.isFinite(drives[start])));
  };
  const [x, y] = [(terrain.width - 1) / 2, (terrain.height - 1) / 2];
  const [dx, dy] = [xOf(terrain, ends[0]) - x, yOf(terrain, ends[0]) - y];
  const scale = (COURSE_RADIUS * Math.min(terrain.width, terrain.height)) / (Math.sqrt(dx * dx + dy * dy) || 1);
  const cornerAt = ([across, down]: number[]) => {
    const miss = (cell: Cell) =>
      Math.abs(xOf(terrain, cell) - x - across * scale) + Math.abs(yOf(terrain, cell) - y - down * scale);
    return open.toSorted((a, b) => miss(a) - miss(b)).find(isDrivable) ?? [];
  };
  const course = marked.length
    ? [...marked]
    : [
        [dx, dy],
        [-dy, dx],
        [-dx, -dy],
        [dy, -dx],
      ].flatMap(cornerAt);
  if (new Set(course).size < 2 || !course.every(isDrivable))
    throw new InputError('This map has no course: a vehicle cannot get from every zone to two checkpoints or more.');
  return course;
}

/** The nearest cells to walk to from a spot, other than those that are taken. */
export const patchAround = (terrain: Terrain, spot: Cell, size: number, taken: (cell: Cell) => boolean) =>
  routesFrom(terrain, spot, { budget: Number.POSITIVE_INFINITY })
    .map(({ cell }) => cell)
    .filter((cell) => canStand(terrain, cell) && !taken(cell))
    .slice(0, size);

export const spotAt = ({ open, missOf, detourOf }: Survey, depth: number) =>
  lowest(open, (cell) => 2 * missOf(cell, depth) + 0.3 * detourOf(cell));

/** Two zones that face each other across open ground in the middle of the map. */
export function standOffOf({ terrain, open, missOf, detourOf }: Survey, size: number) {
  const remoteness = (cell: Cell) => missOf(cell, 0.5) + 0.3 * detourOf(cell);
  const middling = open.toSorted((a, b) => remoteness(a) - remoteness(b)).slice(0, 150);
  const isUnroofed = (cell: Cell) =>
    canStand(terrain, cell) && floorAt(terrain, shifted(terrain, cell, 0, 0, 1)).id === 'air';
  const clearings = new Map(
    middling.map((cell) => [
      cell,
      open.filter((near) => distance(terrain, cell, near) < CLEARING && isUnroofed(near)).length,
    ]),
  );
  const exposure = (cell: Cell) => (clearings.get(cell) ?? 0) / 2;
  const pairs = middling.flatMap((a) => middling.flatMap((b) => (missOf(a, 0) < missOf(b, 0) ? [[a, b]] : [])));
  const isClear = (a: Cell, b: Cell) => lineFrom(terrain, a, b)?.cover === 0 && lineFrom(terrain, b, a)?.cover === 0;
  const posts = lowest(pairs, ([a, b]) => {
    const miss = Math.abs(distance(terrain, a, b) - STAND_OFF_GAP);
    return (
      3 * miss +
      (miss < 2 && isClear(a, b) ? 0 : 50) -
      exposure(a) -
      exposure(b) +
      0.2 * (remoteness(a) + remoteness(b))
    );
  });
  return posts.map((post, team) => {
    const rival = posts[1 - team];
    return patchAround(
      terrain,
      post,
      size,
      (cell) => distance(terrain, cell, rival) < distance(terrain, cell, post) + STAND_OFF_GAP / 2,
    );
  });
}
