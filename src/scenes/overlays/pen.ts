// Overlay strokes. There is always ink under the colour, so that they read on any ground.
import type Phaser from 'phaser';
import { PALETTE } from '../../art/paint';
import type { Point } from '../../art/projection';
import type { Cell } from '../../board/terrain';
import type { Viewpoint } from '../Viewpoint';

export type Pen = Phaser.GameObjects.Graphics;

const hex = (colour: string) => Number.parseInt(colour.slice(1), 16);
export const INK = hex(PALETTE.ink);
export const WHITE = 0xffffff;
export const COLOURS = {
  walk: hex(PALETTE.walk),
  zone: hex(PALETTE.walk),
  run: hex(PALETTE.run),
  watch: hex(PALETTE.walk),
  risk: hex(PALETTE.danger),
  use: 0x9dff6a,
  guarded: 0xc77dff,
  template: 0xff7a1e,
  reach: hex(PALETTE.bone),
  refused: 0x9aa8ac,
};

export function trace(pen: Pen, lines: readonly (readonly Point[])[]) {
  pen.beginPath();
  for (const [start, ...rest] of lines) {
    pen.moveTo(start.x, start.y);
    for (const { x, y } of rest) pen.lineTo(x, y);
  }
  return pen;
}

export function inked(pen: Pen, lines: readonly (readonly Point[])[], colour: number, width: number, opacity = 1) {
  trace(pen.lineStyle(width + 3, INK, 0.7 * opacity), lines).strokePath();
  trace(pen.lineStyle(width, colour, opacity), lines).strokePath();
}

export const fill = (pen: Pen, shape: readonly Point[], colour: number, opacity = 1) =>
  trace(pen.fillStyle(colour, opacity), [shape]).closePath().fillPath();

/** A cell's outline, closed; `reach` is 0.5 at its very edge. */
export const diamondOf = (view: Viewpoint, cell: Cell, reach: number) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ].map(([dx, dy]) => view.pointIn(cell, dx * reach, dy * reach));

export const offsetBy = ({ x, y }: Point, shape: readonly (readonly number[])[]) =>
  shape.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
