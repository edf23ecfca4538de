// Overlay strokes. There is always ink under the colour, so that they read on any ground.
import type Phaser from 'phaser';
import { PALETTE, rgbOf } from '../../art/paint';
import type { Point } from '../../art/projection';

export type Pen = Phaser.GameObjects.Graphics;

export const INK = rgbOf(PALETTE.ink);
export const WHITE = 0xffffff;
export const COLOURS = {
  walk: rgbOf(PALETTE.walk),
  zone: rgbOf(PALETTE.walk),
  run: rgbOf(PALETTE.run),
  watch: rgbOf(PALETTE.walk),
  risk: rgbOf(PALETTE.danger),
  use: 0x9dff6a,
  guarded: 0xc77dff,
  template: 0xff7a1e,
  reach: rgbOf(PALETTE.bone),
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

export const offsetBy = ({ x, y }: Point, shape: readonly (readonly number[])[]) =>
  shape.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
