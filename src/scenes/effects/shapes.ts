// Small drawings that passing and lasting effects share.
import { polar } from '../../art/geometry';
import { TAU } from '../../art/numbers';
import { PALETTE } from '../../art/paint';
import type { Point } from '../../art/projection';
import type { Sketchpad } from './Sketchpad';

const SPOKES = 7;

/** With ink under it, so that it reads on any ground. */
export function inkedLine(pad: Sketchpad, points: readonly Point[], width: number, colour: string, opacity = 1) {
  pad.line(points, width + 2, PALETTE.ink, 0.65 * opacity);
  pad.line(points, width, colour, opacity);
}

export function cobweb(pad: Sketchpad, at: Point, radius: number, turn: number, colour: string, opacity = 1) {
  const angleOf = (spoke: number) => turn + (spoke * TAU) / SPOKES;
  for (let spoke = 0; spoke < SPOKES; spoke++) pad.line([at, polar(at, angleOf(spoke), radius)], 1.8, colour, opacity);
  for (const share of [0.45, 0.85]) {
    const sagging = Array.from({ length: SPOKES * 2 + 1 }, (_, step) =>
      polar(at, angleOf(step / 2), radius * share * (step % 2 ? 0.78 : 1)),
    );
    pad.line(sagging, 1.5, colour, opacity);
  }
}

export function grapple(pad: Sketchpad, tip: Point, heading: number, colour: string) {
  const fluke = (side: number) => [polar(tip, heading + side * 2.5, 15), polar(tip, heading + side * 2, 9)];
  inkedLine(pad, [polar(tip, heading, -16), tip], 3, colour);
  inkedLine(pad, [...fluke(1), tip, ...fluke(-1).reverse()], 3, colour);
}

export function cross(pad: Sketchpad, { x, y }: Point, size: number, colour: string, opacity: number) {
  for (const [across, down] of [
    [size, 0],
    [0, size],
  ])
    pad.line(
      [
        { x: x - across, y: y - down },
        { x: x + across, y: y + down },
      ],
      size * 0.75,
      colour,
      opacity,
    );
}
