import { type Cell, pieceAt, SIDES, shifted, storeyOf, type Terrain } from '../../board/terrain';
import type { Overlay } from '../../present/guide/guidance';
import type { Viewpoint } from '../Viewpoint';
import { COLOURS, diamondOf, fill, inked, type Pen, trace } from './pen';

const WASH = { walk: 0.3, zone: 0.3, run: 0.13, watch: 0.3, risk: 0.32 };

/** Pieces ringed by the area count as inside it: one calm outline, not a hole round every crate. */
function withEnclosedPieces(terrain: Terrain, cells: readonly Cell[]) {
  const inside = new Set(cells);
  const around = (cell: Cell) => SIDES.map(([dx, dy]) => shifted(terrain, cell, dx, dy));
  const enclosed = cells.flatMap(around).filter((cell) => {
    const { passage, id } = pieceAt(terrain, cell);
    return passage !== 'stand' && id !== 'wall' && around(cell).filter((near) => inside.has(near)).length > 1;
  });
  return new Set([...cells, ...enclosed]);
}

/** `floors` has a pen for each storey that shows. `ghost` draws over the scenery, so that no range is lost behind it. */
export function drawAreas(floors: readonly Pen[], ghost: Pen, view: Viewpoint, areas: Overlay['areas']) {
  const { terrain } = view;
  for (const [place, { kind, cells }] of areas.entries()) {
    const inside = withEnclosedPieces(terrain, cells);
    for (const [storey, pen] of floors.entries()) {
      const onStorey = (cell: Cell) => storeyOf(terrain, cell) === storey;
      for (const cell of cells.filter(
        (each) => onStorey(each) && !areas.slice(place + 1).some((later) => later.cells.includes(each)),
      ))
        fill(pen, diamondOf(view, cell, 0.45), COLOURS[kind], WASH[kind]);
      const edges = [...inside]
        .filter(onStorey)
        .flatMap((cell) =>
          SIDES.filter(([dx, dy]) => !inside.has(shifted(terrain, cell, dx, dy))).map(([dx, dy]) =>
            [1, -1].map((end) => view.pointIn(cell, (dx + dy * end) / 2, (dy + dx * end) / 2)),
          ),
        );
      inked(pen, edges, COLOURS[kind], 3.5);
      trace(ghost.lineStyle(2, COLOURS[kind], 0.3), edges).strokePath();
    }
  }
}
