// The path of a blow that crosses a gap.
import { along, beside } from '../../../art/geometry';
import { arch } from '../../../art/numbers';
import type { Point } from '../../../art/projection';
import type { Effect } from '../effect';
import { inkedLine } from '../shapes';

const LINKS = 16;

export const thrust =
  (from: Point, to: Point, colour: string): Effect =>
  (pad, progress) => {
    const tail = along(from, to, progress ** 2);
    for (const side of [-1, 1])
      pad.streak(
        beside(tail, 0, side * 9),
        beside(along(from, to, 0.85), 0, side * 5),
        2.5,
        colour,
        0.7 * (1 - progress),
      );
    pad.streak(tail, to, 9, colour, 1 - progress ** 2);
  };

/** A wave runs down the cord and dies at its tip. */
export const lash =
  (from: Point, to: Point, colour: string): Effect =>
  (pad, progress) => {
    const cord = Array.from({ length: LINKS + 1 }, (_, link) => {
      const share = link / LINKS;
      return beside(along(from, to, share), 0, Math.sin(share * 9 - progress * 10) * 22 * arch(share));
    });
    inkedLine(pad, cord, 3.2, colour, 1 - progress ** 3);
  };
