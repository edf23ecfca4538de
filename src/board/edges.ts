// The steps out of a cell, on foot, on the wing and underground, as a bit for each heading. Costs are in half-cells.
import { FLYABLE, featuresOf, LADDER, SOLID_FLOOR, STANDABLE, VAULT } from './features';
import { type Cell, DIAGONALS, NOWHERE, pieceAt, SIDES, shifted, storeyOf, type Terrain, xOf, yOf } from './terrain';

export const STEP = 2;
export const DIAGONAL_STEP = 3;
const CLIMB = 4;

/** Of two equal routes, the one that first takes an earlier heading is used, so this order is part of the rules. */
export const HEADINGS = [
  ...SIDES.map(([dx, dy]) => ({ dx, dy, up: 0, cost: STEP })),
  ...DIAGONALS.map(([dx, dy]) => ({ dx, dy, up: 0, cost: DIAGONAL_STEP })),
  ...SIDES.map(([dx, dy]) => ({ dx, dy, up: 1, cost: CLIMB })),
  ...SIDES.map(([dx, dy]) => ({ dx: 0 - dx, dy: 0 - dy, up: -1, cost: CLIMB })),
  ...[1, -1].map((up) => ({ dx: 0, dy: 0, up, cost: CLIMB })),
];
const [UP_LADDER, DOWN_LADDER, UP, DOWN] = [8, 12, 16, 17];
export const LEVEL_HEADINGS = 0xff;
export const LADDER_HEADINGS = 0xff00;

function neighbourOf(terrain: Terrain, cell: Cell, heading: number) {
  const { dx, dy, up } = HEADINGS[heading];
  return shifted(terrain, cell, dx, dy, up);
}

/** The level headings whose cells have all the `wanted` features. */
function headingsWith(terrain: Terrain, cell: Cell, wanted: number) {
  const [features, x, y] = [featuresOf(terrain), xOf(terrain, cell), yOf(terrain, cell)];
  const { width, height } = terrain;
  let found = 0;
  for (let heading = 0; heading < UP_LADDER; heading++) {
    const { dx, dy } = HEADINGS[heading];
    const inside = x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height;
    if (inside && (features[cell + dx + dy * width] & wanted) === wanted) found |= 1 << heading;
  }
  return found;
}

/** Diagonal n lies between sides n and n + 1, and needs both open. */
function withoutCorners(open: number) {
  const sides = open & 0xf;
  return sides | (open & ((sides & ((sides >> 1) | (sides << 3))) << 4));
}

function laddersFrom(terrain: Terrain, cell: Cell) {
  const features = featuresOf(terrain);
  if (!(features[cell] & LADDER) && !storeyOf(terrain, cell)) return 0;
  let found = 0;
  for (let side = 0; side < SIDES.length; side++) {
    const climbsFrom = (foot: Cell) => {
      const { climbs } = pieceAt(terrain, foot);
      return climbs?.[0] === SIDES[side][0] && climbs[1] === SIDES[side][1];
    };
    if (climbsFrom(cell) && neighbourOf(terrain, cell, UP_LADDER + side) !== NOWHERE) found |= 1 << (UP_LADDER + side);
    if (climbsFrom(neighbourOf(terrain, cell, DOWN_LADDER + side))) found |= 1 << (DOWN_LADDER + side);
  }
  return found;
}

/** The far end of every ladder that starts or finishes in this cell. */
export function ladderEnds(terrain: Terrain, cell: Cell): Cell[] {
  const ladders = laddersFrom(terrain, cell);
  return ladders ? HEADINGS.flatMap((_, at) => (ladders & (1 << at) ? neighbourOf(terrain, cell, at) : [])) : [];
}

function onFoot(terrain: Terrain, cell: Cell) {
  const open = headingsWith(terrain, cell, STANDABLE);
  const straight = (open | headingsWith(terrain, cell, VAULT)) & 0xf;
  return featuresOf(terrain)[cell] & VAULT ? straight : straight | withoutCorners(open) | laddersFrom(terrain, cell);
}

function onTheWing(terrain: Terrain, cell: Cell) {
  const features = featuresOf(terrain);
  let found = withoutCorners(headingsWith(terrain, cell, FLYABLE));
  for (const heading of [UP, DOWN]) {
    const to = neighbourOf(terrain, cell, heading);
    if (to !== NOWHERE && features[to] & FLYABLE && !(features[Math.max(cell, to)] & SOLID_FLOOR))
      found |= 1 << heading;
  }
  return found;
}

const underground = (terrain: Terrain, cell: Cell) =>
  storeyOf(terrain, cell) ? 0 : withoutCorners(headingsWith(terrain, cell, SOLID_FLOOR));

export const WAYS = { foot: onFoot, air: onTheWing, under: underground };
export type Way = keyof typeof WAYS;
