import { TILE_HEIGHT, TILE_WIDTH } from '../../art/projection';
import { type Cell, pieceAt, SIDES, shifted, storeyOf, type Terrain } from '../../board/terrain';
import type { Overlay } from '../../present/guide/guidance';
import { diamondOf, edgesOf } from '../cellShapes';
import type { Viewpoint } from '../Viewpoint';
import { COLOURS, fill, inked, offsetBy, type Pen, trace } from './pen';

const WASH = { walk: 0.3, zone: 0.3, run: 0.85, watch: 0.3, risk: 0.32, template: 0.7, reach: 0.13, use: 0.3 };
const WHITE_HOT = 0xfff3c8;

/** A burst that lies on a cell's floor. */
const starOn = (view: Viewpoint, cell: Cell) =>
  Array.from({ length: 16 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 8, corner % 2 ? 0.11 : 0.27];
    return view.pointIn(cell, Math.cos(angle) * reach, Math.sin(angle) * reach);
  });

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
      const own = cells.filter(
        (each) => onStorey(each) && !areas.slice(place + 1).some((later) => later.cells.includes(each)),
      );
      for (const cell of own) {
        // Each kind has its own shape, for those who cannot tell the colours apart.
        const tile = diamondOf(view, cell, kind === 'run' ? 0.1 : 0.45);
        fill(pen, tile, COLOURS[kind], WASH[kind]);
        if (kind === 'risk') inked(pen, [diamondOf(view, cell, 0.28)], COLOURS.risk, 2);
        if (kind === 'use') trace(ghost.lineStyle(2, COLOURS.use, 0.6), [tile]).strokePath();
        if (kind !== 'template') continue;
        fill(pen, starOn(view, cell), WHITE_HOT, 0.9);
        fill(ghost, tile, COLOURS.template, 0.14);
      }
      const edges = edgesOf(view, [...inside].filter(onStorey), inside);
      if (kind === 'reach') {
        inked(pen, edges, COLOURS.reach, 2, 0.7);
        continue;
      }
      inked(pen, edges, COLOURS[kind], kind === 'template' ? 6 : 3.5);
      if (kind === 'template') trace(pen.lineStyle(2, WHITE_HOT), edges).strokePath();
      trace(ghost.lineStyle(2, COLOURS[kind], 0.3), edges).strokePath();
    }
  }
}

const HATCHES = [-0.5, 0, 0.5];

/** Slanted strokes, which lie over any other area without hiding it. */
export function drawWatched(floors: readonly Pen[], view: Viewpoint, cells: readonly Cell[]) {
  for (const [storey, pen] of floors.entries()) {
    const strokes = cells
      .filter((cell) => storeyOf(view.terrain, cell) === storey)
      .flatMap((cell) => {
        const { x, y } = view.pointIn(cell);
        return HATCHES.map((offset) => {
          const reach = (TILE_HEIGHT / 2) * (0.8 - Math.abs(offset));
          return [-reach, reach].map((rise) => ({ x: x + (offset * TILE_WIDTH) / 2 + rise * 0.4, y: y - rise }));
        });
      });
    inked(pen, strokes, COLOURS.risk, 3, 0.85);
  }
}

const EYE = [
  [-11, 0],
  [-5, -4],
  [5, -4],
  [11, 0],
  [5, 4],
  [-5, 4],
  [-11, 0],
];

/** A violet wash with an eye in each cell. It goes under the ranges, whose marks are in the middle. */
export function drawGuarded(floors: readonly Pen[], view: Viewpoint, cells: readonly Cell[]) {
  const inside = withEnclosedPieces(view.terrain, cells);
  for (const [storey, pen] of floors.entries()) {
    const onStorey = (cell: Cell) => storeyOf(view.terrain, cell) === storey;
    const own = cells.filter(onStorey);
    for (const cell of own) fill(pen, diamondOf(view, cell, 0.5), COLOURS.guarded, 0.24);
    inked(pen, edgesOf(view, [...inside].filter(onStorey), inside), COLOURS.guarded, 2.5);
    inked(
      pen,
      own.map((cell) => offsetBy(view.pointIn(cell, 0.25, 0.25), EYE)),
      COLOURS.guarded,
      1.5,
      0.9,
    );
  }
}
