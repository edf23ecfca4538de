// Which parts come between the viewer and a cell, found by casting rays from the cell's floor and a fighter's body.
import type { Cell, Terrain } from '../../../board/terrain';
import { centreOf, depth, TILE_HEIGHT, TILE_WIDTH } from '../../projection';
import { type Box, cornerOf, entry, moved, TEXELS, type Vector } from '../space';
import { isShown, type Part } from './part';

/** From a cell's back corner. */
const BODY_POINTS = [0.35, 0.7, 1.05, 1.4].flatMap((z) =>
  [-0.13, 0.02, 0.13].map((aside): Vector => [0.5 + aside, 0.5 - aside, z]),
);
const FLOOR_POINTS = [0.25, 0.75].flatMap((x) => [0.3, 0.7].map((y): Vector => [x, y, 0.01]));
const HIDDEN_SHARE = 0.4;
/** In cells along x and y: far enough to clear the highest roof. */
const RAY = 12;

interface Obstacle {
  part: Part;
  /** The body points that it covers. */
  covers: Vector[];
}

export class Occlusion {
  /** Parts by the screen columns of cell centres that they reach. */
  private readonly columns = new Map<number, { part: Part; body: Box }[]>();
  private readonly known = new Map<Cell, Obstacle[]>();

  constructor(
    private readonly terrain: Terrain,
    parts: readonly Part[],
  ) {
    for (const part of parts) {
      const { body, bounds } = part;
      if (!body) continue;
      const last = Math.ceil(bounds.right / (TILE_WIDTH / 2));
      for (let column = Math.floor(bounds.left / (TILE_WIDTH / 2)); column <= last; column++) {
        const entries = this.columns.get(column) ?? [];
        entries.push({ part, body });
        this.columns.set(column, entries);
      }
    }
  }

  /** The parts to fade so that this cell, and anyone on it, can be seen. */
  inFrontOf(cell: Cell): Part[] {
    return this.obstacles(cell).map(({ part }) => part);
  }

  hides(cell: Cell, topStorey: number) {
    const screens = this.obstacles(cell).filter(({ part }) => part.screens && isShown(part, topStorey));
    return new Set(screens.flatMap(({ covers }) => covers)).size >= BODY_POINTS.length * HIDDEN_SHARE;
  }

  private obstacles(cell: Cell) {
    const obstacles = this.known.get(cell) ?? this.cast(cell);
    this.known.set(cell, obstacles);
    return obstacles;
  }

  private cast(cell: Cell): Obstacle[] {
    const corner = cornerOf(this.terrain, cell);
    const spot = centreOf(this.terrain, cell);

    return (this.columns.get(spot.x - spot.y) ?? []).flatMap(({ part, body }) => {
      // On a fighter's own storey, rails and low cover are worth more seen than seen through.
      const matters = part.screens || part.storey > spot.storey;
      if (!matters || part.depth <= depth.standing(spot)) return [];
      const covered = (point: Vector) => {
        const from = moved(corner, ...point);
        return entry(from, moved(from, RAY, RAY, (RAY * TILE_HEIGHT) / TEXELS), body) >= 0;
      };
      const covers = BODY_POINTS.filter(covered);
      return covers.length || FLOOR_POINTS.some(covered) ? [{ part, covers }] : [];
    });
  }
}
