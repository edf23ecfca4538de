// An arrow from each enemy who could attack a cell: dashed for a shot, solid for a charge, and bolder the deadlier.
import { along, distance } from '../../art/geometry';
import { type Point, project } from '../../art/projection';
import type { Overlay } from '../../present/guide/guidance';
import { diamondOf } from '../cellShapes';
import type { Figure } from '../figures/Figure';
import type { Viewpoint } from '../Viewpoint';
import { COLOURS, fill, inked, type Pen } from './pen';

/** More would bury the board; the panel lists the rest. */
const MOST_ARROWS = 6;
const STOP_SHORT_PX = 34;
const HEAD_PX = 15;

function dashes(from: Point, to: Point, period: number, drawn: number): Point[][] {
  const count = Math.max(1, Math.round(distance(from, to) / period));
  return Array.from({ length: count }, (_, dash) => [
    along(from, to, dash / count),
    along(from, to, (dash + drawn) / count),
  ]);
}

function drawArrow(pen: Pen, from: Point, target: Point, dashed: boolean, weight: number) {
  const span = Math.max(distance(from, target), STOP_SHORT_PX + HEAD_PX + 1);
  const [neck, tip] = [STOP_SHORT_PX + HEAD_PX, STOP_SHORT_PX].map((short) => along(target, from, short / span));
  const aside = { x: (neck.y - tip.y) / 2, y: (tip.x - neck.x) / 2 };
  const head = [tip, ...[1, -1].map((side) => ({ x: neck.x + aside.x * side, y: neck.y + aside.y * side })), tip];
  inked(pen, [...(dashed ? dashes(from, neck, 18, 0.55) : [[from, neck]]), head], COLOURS.risk, weight, 0.9);
  fill(pen, head, COLOURS.risk);
}

export function drawThreats(
  pen: Pen,
  view: Viewpoint,
  figures: readonly Figure[],
  { cell, threats }: NonNullable<Overlay['danger']>,
) {
  for (const { enemy, how, touch, from, takeDown, hurt } of threats.slice(0, MOST_ARROWS)) {
    if (!hurt) continue;
    const shoots = how === 'shoot' && !touch;
    const [feet, post] = [project(figures[enemy].spot), view.pointIn(from)];
    const walks = shoots && distance(feet, post) > 1;
    if (walks) inked(pen, [...dashes(feet, post, 9, 0.3), diamondOf(view, from, 0.16)], COLOURS.risk, 2, 0.8);
    const start = walks ? post : shoots ? figures[enemy].chest : feet;
    drawArrow(pen, start, view.pointIn(cell), shoots, 1.5 + takeDown * 6);
  }
}
