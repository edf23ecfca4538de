// Sight, cover and range for a pair of cells, worked out on first use and kept in one byte.
import { SHORT_RANGE, traceCover } from './cover';
import { standableCells } from './features';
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

/** The lines between one cell and every other. */
export class Fan {
  /** Bits 0-2 hold the line out from the anchor, and bits 3-5 the line back. */
  private readonly codes: Uint8Array;
  private seen: Cell[] | undefined = undefined;

  constructor(
    private readonly terrain: Terrain,
    private readonly anchor: Cell,
  ) {
    this.codes = new Uint8Array(terrain.floors.length);
  }

  private trace(other: Cell) {
    const { terrain, anchor } = this;
    const seen = traceSight(terrain, anchor, other);
    const far = seen && distance(terrain, anchor, other) > SHORT_RANGE ? 1 : 0;
    const out = seen ? traceCover(terrain, anchor, other) * 2 + far : BLOCKED;
    const back = seen ? traceCover(terrain, other, anchor) * 2 + far : BLOCKED;
    this.codes[other] = KNOWN | out | (back << 3);
    return this.codes[other];
  }

  /** Undefined when the two cannot see each other. */
  out(target: Cell) {
    return DECODED[(this.codes[target] || this.trace(target)) & 7];
  }

  back(shooter: Cell) {
    return DECODED[((this.codes[shooter] || this.trace(shooter)) >> 3) & 7];
  }

  /** Every other cell in sight where a fighter can stand. */
  get inSight(): readonly Cell[] {
    this.seen ??= standableCells(this.terrain).filter((cell) => cell !== this.anchor && this.out(cell));
    return this.seen;
  }
}

const fansOf = perTerrain(({ floors }) => new Array<Fan | undefined>(floors.length));

export function fanOf(terrain: Terrain, anchor: Cell) {
  const fans = fansOf(terrain);
  fans[anchor] ??= new Fan(terrain, anchor);
  return fans[anchor];
}

/** Undefined when the two cannot see each other. Cheapest when many calls share a shooter. */
export const lineFrom = (terrain: Terrain, shooter: Cell, target: Cell) => fanOf(terrain, shooter).out(target);

/** The same answer as `lineFrom`; cheapest when many calls share a target. */
export const lineTo = (terrain: Terrain, shooter: Cell, target: Cell) => fanOf(terrain, target).back(shooter);
