// Which pictures a change to a site puts out of date, so that only those are painted again.
import { type Cell, pieceAt } from '../../../board/terrain';
import { type Bounds, overlap } from '../../geometry';
import { clamp, steps } from '../../numbers';
import { type Box, boundsOf, cornerOf, STOREY } from '../space';
import { backWallStoreys } from './bays';
import type { Lamp } from './lamps';
import type { Part } from './part';
import { UNDERSIDE } from './parts';
import { slabOf } from './shapes';
import type { Site } from './site';

/** In cells: how far a floor's spill, stains and banks reach, and how far a piece darkens and joins its neighbours. */
const REACH = { floor: 4, piece: 1 };

/** Two parts with one name show the same thing, though perhaps in another light. */
export function nameOf({ terrain }: Site, part: Part) {
  const { subject } = part;
  const tiles = subject.kind === 'deck' ? terrain.floors : terrain.pieces;
  return JSON.stringify(part) + ('cell' in subject ? tiles[subject.cell] : '');
}

const grown = ([x, y, z, width, length, height]: Box, by: number): Box => [
  x - by,
  y - by,
  z,
  width + by * 2,
  length + by * 2,
  height,
];

function rangeOf({ at: [x, y, z], range }: Lamp): Box {
  const foot = Math.max(-UNDERSIDE, z - range);
  return grown([x, y, foot, 0, 0, z + range - foot], range);
}

/** All that a box can shade from a lamp. */
function shadowOf(box: Box, lamp: Lamp): Box[] {
  const { at, range } = lamp;
  const gaps = [0, 1, 2].map((axis) => Math.max(box[axis] - at[axis], 0, at[axis] - box[axis] - box[axis + 3]));
  const nearest = Math.hypot(...gaps);
  if (nearest >= range) return [];
  const top = box[2] + box[5];
  const stretch = Math.min(at[2] > top ? at[2] / (at[2] - top) : Infinity, range / Math.max(nearest, 0.01));
  const [x, y, z] = [0, 1, 2].map((axis) => {
    const ends = [box[axis], box[axis] + box[axis + 3]];
    const cast = ends.map((end) => at[axis] + clamp((end - at[axis]) * stretch, -range, range));
    return [Math.min(...ends, ...cast), Math.max(...ends, ...cast)];
  });
  const foot = Math.max(0, z[0]);
  return [[x[0], y[0], foot, x[1] - x[0], y[1] - y[0], z[1] - foot]];
}

/** Those that are in only one of two lists. */
function unshared<Item>(first: readonly Item[], second: readonly Item[]) {
  const lacking = (items: readonly Item[], others: readonly Item[]) => {
    const known = new Set(others.map((item) => JSON.stringify(item)));
    return items.filter((item) => !known.has(JSON.stringify(item)));
  };
  return [...lacking(first, second), ...lacking(second, first)];
}

function roomsTouched(before: Site, after: Site, cell: Cell): Box[] {
  const { terrain } = after;
  const [x, y, z] = cornerOf(terrain, cell);
  const shadows = (box: Box) => after.lamps.flatMap((lamp) => shadowOf(box, lamp));
  if (before.terrain.floors[cell] !== terrain.floors[cell] || before.beds[cell] !== after.beds[cell]) {
    const column: Box = [x, y, -UNDERSIDE, 1, 1, UNDERSIDE + backWallStoreys(terrain) * STOREY];
    return [grown(column, REACH.floor), ...shadows(slabOf(terrain, cell))];
  }
  const sites = [before, after];
  const bulks = sites.map(({ bulks }) => bulks[cell]).filter((bulk) => bulk !== undefined);
  const climbs = sites.some((site) => pieceAt(site.terrain, cell).climbs);
  if (!bulks.length && !climbs) return [];
  return [grown([x, y, z, 1, 1, STOREY], REACH.piece), ...bulks.flatMap(shadows)];
}

/** Tells how far a part is from the changed cells, if its paint or its light is not what it was. */
export function revisionOf(before: Site, after: Site): (part: Part) => number | undefined {
  const { terrain } = after;
  const changed = steps(0, terrain.pieces.length).filter(
    (cell) =>
      before.terrain.pieces[cell] !== terrain.pieces[cell] ||
      before.terrain.floors[cell] !== terrain.floors[cell] ||
      before.beds[cell] !== after.beds[cell],
  );
  const everywhere = JSON.stringify(before.style) !== JSON.stringify(after.style);
  const areas = [
    ...changed.flatMap((cell) => roomsTouched(before, after, cell)),
    ...unshared(before.lamps, after.lamps).map(rangeOf),
    ...unshared(backWallBays(before), backWallBays(after)).map(({ origin: [x, y, top], span }) =>
      grown([x, y, top - STOREY, 0, 0, STOREY], span),
    ),
  ].map((box) => boundsOf(box, 4));
  const hearts = changed.map((cell) => boundsOf([...cornerOf(terrain, cell), 1, 1, 0], 0));
  return ({ bounds, additive, drift }) => {
    if (additive || drift || !(everywhere || areas.some((area) => overlap(area, bounds)))) return;
    return everywhere ? 0 : hearts.reduce((least, heart) => Math.min(least, gapBetween(heart, bounds)), Infinity);
  };
}

const backWallBays = ({ bays }: Site) => bays.filter(({ cells }) => !cells.length);

const gapBetween = (first: Bounds, second: Bounds) =>
  Math.max(
    0,
    first.left - second.right,
    second.left - first.right,
    first.top - second.bottom,
    second.top - first.bottom,
  );
