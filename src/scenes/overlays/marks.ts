import { distance } from '../../art/geometry';
import { type Point, project } from '../../art/projection';
import { type Cell, pieceAt, SIDES, shifted } from '../../board/terrain';
import type { Cover } from '../../board/tiles';
import type { Overlay } from '../../present/guide/guidance';
import { diamondOf } from '../cellShapes';
import type { Figure } from '../figures/Figure';
import type { Viewpoint } from '../Viewpoint';
import { COLOURS, fill, INK, inked, offsetBy, type Pen, trace, WHITE } from './pen';
import { drawThreats } from './threatLines';

const SHIELD = [
  [0, -13],
  [5, -10],
  [11, -10],
  [11, 1],
  [8, 9],
  [0, 14],
  [-8, 9],
  [-11, 1],
  [-11, -10],
  [-5, -10],
  [0, -13],
];
const DOT_CORNERS = 14;
const LOWER_HALF = SHIELD.slice(3, 8);
const WARNING = [
  [0, -44],
  [15, -18],
  [-15, -18],
  [0, -44],
];
const CROSS = [-1, 1].map((side) => [
  [-12 * side, -38],
  [12 * side, -14],
]);
const POINTER = [
  [-11, -24],
  [0, -19],
  [11, -24],
  [0, -7],
  [-11, -24],
];

function drawShield(pen: Pen, at: Point, cover: Cover) {
  fill(pen, offsetBy(at, SHIELD), INK);
  inked(pen, [offsetBy(at, SHIELD)], COLOURS.walk, 2);
  fill(pen, offsetBy(at, cover === 2 ? SHIELD : LOWER_HALF), COLOURS.walk);
}

function drawCover(pen: Pen, view: Viewpoint, cell: Cell) {
  for (const [dx, dy] of [[0, 0], ...SIDES]) {
    const { cover } = pieceAt(view.terrain, shifted(view.terrain, cell, dx, dy));
    const { x, y } = view.pointIn(cell, dx * 0.7, dy * 0.7);
    if (cover) drawShield(pen, { x, y: y - 22 }, cover);
  }
}

/** Round the actor's own feet only the near half is drawn, since the rest would cross its legs. */
function drawCursor(pen: Pen, view: Viewpoint, { cell, kind }: NonNullable<Overlay['cursor']>, actor?: Figure) {
  const [centre, diamond] = [view.pointIn(cell), diamondOf(view, cell, 0.43)];
  const outline = kind === 'refused' ? COLOURS.refused : WHITE;
  if (actor && distance(project(actor.spot), centre) < 1)
    return inked(pen, [diamond.filter(({ y }) => y > centre.y - 1).sort((a, b) => a.x - b.x)], outline, 3);
  fill(pen, diamond, COLOURS[kind], kind === 'refused' ? 0.12 : 0.45);
  inked(pen, [diamond], outline, 3);
}

function drawAim(pen: Pen, target: Figure, shooter: Figure | undefined) {
  const { chest } = target;
  if (shooter) {
    const beam = [[shooter.muzzle, chest]];
    trace(pen.lineStyle(10, COLOURS.risk, 0.22), beam).strokePath();
    inked(pen, beam, COLOURS.risk, 4);
    trace(pen.lineStyle(1.3, 0xffe6dc), beam).strokePath();
  }
  const corners = [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ];
  inked(
    pen,
    corners.map(([sx, sy]) =>
      offsetBy(chest, [
        [26 * sx, 36 * sy],
        [40 * sx, 36 * sy],
        [40 * sx, 22 * sy],
      ]),
    ),
    WHITE,
    2.5,
  );
}

/** Everything that changes with the pointer. It is drawn over the scenery. */
export function drawMarks(
  pen: Pen,
  view: Viewpoint,
  figures: readonly Figure[],
  { path, cursor, hazards = [], watched = [], handles = [], breaks = [], danger, aim, actor }: Overlay,
) {
  if (danger) drawThreats(pen, view, figures, danger);
  inked(
    pen,
    handles.map((cell) => diamondOf(view, cell, 0.4)),
    COLOURS.use,
    2.5,
    0.9,
  );
  if (cursor) drawCursor(pen, view, cursor, actor === undefined ? undefined : figures[actor]);
  if (path) {
    const points = path.cells.map((cell) => view.pointIn(cell));
    // It starts at the rim of the mover's base.
    points[0] = { x: points[0].x * 0.55 + points[1].x * 0.45, y: points[0].y * 0.55 + points[1].y * 0.45 };
    inked(pen, [points], WHITE, 3.5);
    const exposed = points
      .slice(1)
      .flatMap((point, step) => (watched.includes(path.cells[step + 1]) ? [[points[step], point]] : []));
    if (hazards.length) inked(pen, exposed, COLOURS.risk, 5);
    for (const { x, y } of points.slice(1))
      pen
        .fillStyle(INK)
        .fillEllipse(x, y, 15, 10, DOT_CORNERS)
        .fillStyle(COLOURS[path.kind])
        .fillEllipse(x, y, 11, 6.5, DOT_CORNERS);
  }
  if (cursor && cursor.kind !== 'refused' && cursor.kind !== 'use') drawCover(pen, view, cursor.cell);
  inked(
    pen,
    breaks.flatMap((cell) => CROSS.map((stroke) => offsetBy(view.pointIn(cell), stroke))),
    COLOURS.template,
    5,
  );
  for (const cell of hazards) {
    const at = view.pointIn(cell);
    inked(pen, [offsetBy(at, WARNING)], WHITE, 2);
    fill(pen, offsetBy(at, WARNING), COLOURS.risk);
    trace(pen.lineStyle(3.5, WHITE), [
      offsetBy(at, [
        [0, -36],
        [0, -26],
      ]),
      offsetBy(at, [
        [0, -24],
        [0, -21],
      ]),
    ]).strokePath();
  }
  if (aim) drawAim(pen, figures[aim.target], aim.shooter === undefined ? undefined : figures[aim.shooter]);
  if (actor !== undefined) {
    const pointer = offsetBy(figures[actor].top, POINTER);
    inked(pen, [pointer], WHITE, 1);
    fill(pen, pointer, WHITE);
  }
}
