// The path of a blow that crosses a gap.
import type { Point } from '../../art/projection';
import { along, bell, beside, type Effect } from './effect';
import { inkedLine } from './shapes';

const LINKS = 16;

export const thrust =
  (from: Point, to: Point, colour: string): Effect =>
  (pad, progress) =>
    pad.streak(along(from, to, progress ** 2), to, 7, colour, 1 - progress);

/** A wave runs down the cord and dies at its tip. */
export const lash =
  (from: Point, to: Point, colour: string): Effect =>
  (pad, progress) => {
    const cord = Array.from({ length: LINKS + 1 }, (_, link) => {
      const share = link / LINKS;
      return beside(along(from, to, share), 0, Math.sin(share * 9 - progress * 10) * 16 * bell(share));
    });
    inkedLine(pad, cord, 2.6, colour, 1 - progress ** 3);
  };
