// Cells as the picture has them, for overlays and effects alike.
import { type Cell, SIDES, shifted, storeyOf, type Terrain } from '../board/terrain';
import type { Viewpoint } from './Viewpoint';

/** A cell's outline, closed; `reach` is 0.5 at its very edge. */
export const diamondOf = (view: Viewpoint, cell: Cell, reach: number) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ].map(([dx, dy]) => view.pointIn(cell, dx * reach, dy * reach));

/** The sides of some cells that do not border on any `inside`. */
export const edgesOf = (view: Viewpoint, cells: readonly Cell[], inside: ReadonlySet<Cell>) =>
  cells.flatMap((cell) =>
    SIDES.filter(([dx, dy]) => !inside.has(shifted(view.terrain, cell, dx, dy))).map(([dx, dy]) =>
      [1, -1].map((end) => view.pointIn(cell, (dx + dy * end) / 2, (dy + dx * end) / 2)),
    ),
  );

/** Each storey sorts at a depth of its own, so what spans several is drawn in as many parts. */
export const byStorey = (terrain: Terrain, cells: readonly Cell[]) =>
  [...new Set(cells.map((cell) => storeyOf(terrain, cell)))].map((storey) => ({
    storey,
    own: cells.filter((cell) => storeyOf(terrain, cell) === storey),
  }));
