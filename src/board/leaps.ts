import { type Drop, dropsFrom } from './drops';
import { type Cell, canStand, floorAt, NOWHERE, pieceAt, SIDES, shifted, type Terrain } from './terrain';

const WIDEST_GAP = 2;

/** A straight bound over a gap, or over one cell that is no wall. */
export interface Leap {
  over: Cell;
  landing: Cell;
  length: number;
  /** Where a failure falls, if it is over a gap. */
  drop: Drop | undefined;
}

export function leapsFrom(terrain: Terrain, cell: Cell): Leap[] {
  const isGap = (at: Cell) => at !== NOWHERE && floorAt(terrain, at).id === 'air';
  return SIDES.flatMap(([dx, dy]) => {
    const along = (steps: number) => shifted(terrain, cell, dx * steps, dy * steps);
    const over = along(1);
    let length = 2;
    while (isGap(over) && length <= WIDEST_GAP && isGap(along(length))) length++;
    if (!canStand(terrain, along(length)) || pieceAt(terrain, over).blocksSight) return [];
    const drop = isGap(over) ? dropsFrom(terrain, cell).find((each) => each.over === over) : undefined;
    return { over, landing: along(length), length, drop };
  });
}
