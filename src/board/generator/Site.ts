import { MAX_STOREYS } from '../../content/level';
import { type Direction, PIECES } from '../tiles';
import type { Luck } from './Luck';

export type Spot = readonly [x: number, y: number, storey: number];

export interface Plot {
  x: number;
  y: number;
  width: number;
  depth: number;
}

export const spotsIn = ({ x, y, width, depth }: Plot, storey = 0) =>
  Array.from({ length: width * depth }, (_, at): Spot => [x + (at % width), y + Math.floor(at / width), storey]);

export const grown = ({ x, y, width, depth }: Plot, by: number): Plot => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  depth: depth + 2 * by,
});

export const beside = ([x, y, storey]: Spot, [dx, dy]: Direction, up = 0): Spot => [x + dx, y + dy, storey + up];

export function rimOf(plot: Plot, storey = 0) {
  const { x, y, width, depth } = plot;
  return spotsIn(plot, storey).filter(([a, b]) => a === x || b === y || a === x + width - 1 || b === y + depth - 1);
}

export const cornersOf = ({ x, y, width, depth }: Plot, storey = 0) =>
  [y, y + depth - 1].flatMap((row) => [x, x + width - 1].map((column): Spot => [column, row, storey]));

export const ladderTowards = ([dx, dy]: Direction) =>
  Object.keys(PIECES).filter((symbol) => PIECES[symbol].climbs?.[0] === dx && PIECES[symbol].climbs[1] === dy)[0];

/** Pieces that look different and play the same. */
const LOOKALIKES = ['cb', 'ro', 'sw'];

/** A map being built. Whatever is put on it is also put half a turn round the centre, so the two ends play alike. */
export class Site {
  private readonly tiles = new Map<string, string>();
  private readonly keptClear = new Set<string>();
  /** Decks one storey up, which catwalks can join. */
  readonly roofs: Plot[] = [];

  constructor(
    readonly width: number,
    readonly depth: number,
    readonly luck: Luck,
  ) {
    for (const spot of spotsIn(this.whole)) this.tiles.set(spot.join(), '. ');
  }

  get whole(): Plot {
    return { x: 0, y: 0, width: this.width, depth: this.depth };
  }

  twinOf([x, y, storey]: Spot): Spot {
    return [this.width - 1 - x, this.depth - 1 - y, storey];
  }

  twinPlot({ x, y, width, depth }: Plot): Plot {
    return { x: this.width - x - width, y: this.depth - y - depth, width, depth };
  }

  /** Two characters, as in a level file. */
  at(spot: Spot) {
    return this.tiles.get(spot.join()) ?? '  ';
  }

  put(spots: readonly Spot[], [floor, piece]: string) {
    const { climbs } = PIECES[piece];
    const alike = LOOKALIKES.find((group) => group.includes(piece)) ?? piece;
    const twin = climbs ? ladderTowards([-climbs[0], -climbs[1]]) : this.luck.pick(alike);
    for (const spot of spots) {
      this.tiles.set(this.twinOf(spot).join(), floor + twin);
      this.tiles.set(spot.join(), floor + piece);
    }
  }

  keepClear(spots: readonly Spot[]) {
    for (const spot of spots) this.keptClear.add(spot.join()).add(this.twinOf(spot).join());
  }

  isFree(spot: Spot) {
    return this.at(spot) === '. ' && !this.keptClear.has(spot.join());
  }

  /** Stands a piece on those of the spots that are free. */
  furnish(spots: readonly Spot[], piece: string) {
    this.put(
      spots.filter((spot) => this.isFree(spot)),
      `.${piece}`,
    );
  }

  /** The drawing for a level file, without empty storeys. */
  storeys() {
    const rowAt = (y: number, storey: number) =>
      Array.from({ length: this.width }, (_, x) => this.at([x, y, storey])).join('');
    return Array.from({ length: MAX_STOREYS }, (_, storey) =>
      Array.from({ length: this.depth }, (_, y) => rowAt(y, storey)),
    ).filter((rows) => rows.join('').trim());
  }
}
