import { xOf, yOf } from '../../../board/terrain';
import type { Direction } from '../../../board/tiles';
import type { Point } from '../../projection';
import type { Liquid } from '../themes';
import { liquidIn } from './beds';
import type { Ground } from './ground';

/** All of one liquid on the ground. */
export interface Stream {
  liquid: Liquid;
  /** Their back corners. */
  cells: Point[];
  heading: Direction;
}

/** A liquid runs the way that it stretches, from the outfalls in the back walls to the falls at the front. */
export function findStreams({ terrain, beds, style }: Ground): Stream[] {
  return (['sludge', 'pit'] as const).flatMap((bed): Stream[] => {
    const liquid = liquidIn(bed, style);
    const cells = [...beds.keys()]
      .filter((cell) => beds[cell] === bed)
      .map((cell) => ({ x: xOf(terrain, cell), y: yOf(terrain, cell) }));
    if (!liquid || !cells.length) return [];
    const spread = (axis: keyof Point) => new Set(cells.map((cell) => cell[axis])).size;
    return [{ liquid, cells, heading: spread('x') > spread('y') ? [1, 0] : [0, 1] }];
  });
}
