// Sight, cover and range for a pair of cells, worked out on first use and kept in one byte.
import { SHORT_RANGE, traceCover } from './cover';
import { traceSight } from './sight';
import { type Cell, distance, perTerrain, type Terrain } from './terrain';
import type { Cover } from './tiles';

/** Equal lines are the same object, and `index` numbers them from 0, best for the shooter first. */
export interface LineOfFire {
  index: number;
  range: 'short' | 'long';
  /** The target's cover from the shooter. */
  cover: Cover;
  /** It passes through smoke, for one who can see through that. */
  smoke: boolean;
}

export const LINES_OF_FIRE: readonly LineOfFire[] = [false, true]
  .flatMap((smoke) =>
    ([0, 1, 2] as const).flatMap((cover) => (['short', 'long'] as const).map((range) => ({ range, cover, smoke }))),
  )
  .map((line, index) => ({ index, ...line }));
const CLEAR_LINES = LINES_OF_FIRE.length / 2;
export const throughSmoke = ({ index }: LineOfFire) => LINES_OF_FIRE[index + CLEAR_LINES];
export const POINT_BLANK = LINES_OF_FIRE[0];

const KNOWN = 0x80;
const BLOCKED = 7;
const DECODED = Array.from({ length: BLOCKED + 1 }, (_, index): LineOfFire | undefined =>
  index < CLEAR_LINES ? LINES_OF_FIRE[index] : undefined,
);

const rowsOf = perTerrain(({ floors }) => new Array<Uint8Array | undefined>(floors.length));

/** Bits 0-2 hold the line out from `anchor`, and bits 3-5 the line back. */
function pairCode(terrain: Terrain, anchor: Cell, other: Cell) {
  const rows = rowsOf(terrain);
  rows[anchor] ??= new Uint8Array(terrain.floors.length);
  const row = rows[anchor];
  if (!row[other]) {
    const seen = traceSight(terrain, anchor, other);
    const far = distance(terrain, anchor, other) > SHORT_RANGE ? 1 : 0;
    const out = seen ? traceCover(terrain, anchor, other) * 2 + far : BLOCKED;
    const back = seen ? traceCover(terrain, other, anchor) * 2 + far : BLOCKED;
    row[other] = KNOWN | out | (back << 3);
  }
  return row[other];
}

/** Undefined when the two cannot see each other. Cheapest when many calls share a shooter. */
export const lineFrom = (terrain: Terrain, shooter: Cell, target: Cell) =>
  DECODED[pairCode(terrain, shooter, target) & 7];

/** The same answer as `lineFrom`; cheapest when many calls share a target. */
export const lineTo = (terrain: Terrain, shooter: Cell, target: Cell) =>
  DECODED[(pairCode(terrain, target, shooter) >> 3) & 7];
