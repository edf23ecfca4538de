// What crosses the gap between a muzzle and its mark.
import { along, distance, headingOf, polar } from '../../../art/geometry';
import { PALETTE } from '../../../art/paint';
import type { Point } from '../../../art/projection';
import { during, type Effect, fading, jostled, several, WHITE_HOT } from '../effect';
import { gout } from '../fire';
import { lightning } from '../particles';
import { cobweb, grapple } from '../shapes';

export type Tracer = (from: Point, to: Point, colour: string) => Effect;
/** The share of a shot's time at which it lands. */
export const ARRIVAL = 0.28;

/** A round in flight, with a tail `length` pixels long. */
export const round =
  (width: number, length: number, delay = 0): Tracer =>
  (from, to, colour) =>
    during(delay, ARRIVAL + delay, (pad, progress) => {
      const share = 0.05 + progress * 0.95;
      const head = along(from, to, share);
      const tail = along(from, to, Math.max(0, share - length / distance(from, to)));
      pad.light(head, width * 6, colour, 0.7);
      pad.streak(tail, head, width, colour);
      pad.streak(along(tail, head, 0.4), head, width * 0.5, WHITE_HOT);
    });

export const volley =
  (count: number, spread: number, tracerOf: (index: number) => Tracer): Tracer =>
  (from, to, colour) =>
    several(count, (index) => tracerOf(index)(from, jostled(to, spread), colour));

/** A faint line that hangs where a round has been, so that the eye can follow it back. */
export const trail =
  (width: number): Tracer =>
  (from, to, colour) =>
  (pad, progress) =>
    pad.streak(from, along(from, to, Math.min(1, progress / ARRIVAL)), width, colour, 0.45 * (1 - progress) ** 2, 0.5);

export const beam =
  (width: number, muzzleWidth: number): Tracer =>
  (from, to, colour) =>
    during(0, 0.75, (pad, progress) => {
      const head = along(from, to, Math.min(1, 0.3 + progress * 3));
      const strength = 1 - progress ** 2;
      const layer = (size: number, paint: string, opacity: number) =>
        pad.streak(from, head, width * size * strength, paint, opacity, muzzleWidth * size * strength);
      layer(2.4, colour, 0.22);
      layer(1, colour, 0.95);
      layer(0.38, WHITE_HOT, 1);
    });

/** Beads left along the path, which swell or shrink as they fade. */
export const wake =
  (paint: string, radius: number, growth: number): Tracer =>
  (from, to) => {
    const count = Math.min(30, Math.ceil(distance(from, to) / 11));
    return several(count, (index) => {
      const share = (index + 0.5) / count;
      const { x, y } = jostled(along(from, to, share), 3);
      return during(share * ARRIVAL, share * ARRIVAL + 0.7, (pad, age) =>
        pad.disc({ x, y: y - age * 7 }, radius * (1 + growth * age), paint, 0.5 * (1 - age)),
      );
    });
  };

export const globe: Tracer = (from, to, colour) =>
  during(0, ARRIVAL, (pad, progress) => {
    const centre = along(from, to, 0.05 + progress * 0.95);
    pad.light(centre, 56, colour, 1);
    pad.disc(centre, 11, colour);
    pad.disc(centre, 7, WHITE_HOT);
  });

/** A gout of burning fuel. */
export const jet: Tracer = (from, to) =>
  several(9, (index) => during(index * 0.035, 0.55 + index * 0.035, gout(from, jostled(to, 12), 20, index)));

/** A line that pays out in waves, and pulls straight. */
export const cable =
  (width: number, slack: number): Tracer =>
  (from, to, colour) =>
    during(0, 0.85, (pad, progress) => {
      const paid = Math.min(1, (progress * 0.85) / ARRIVAL);
      const across = headingOf(from, to) + Math.PI / 2;
      const points = Array.from({ length: 25 }, (_, step) => {
        const wave = Math.sin((step / 24) * Math.PI) * Math.sin(step * 0.8 - progress * 14);
        return polar(along(from, to, (paid * step) / 24), across, wave * slack * (1 - progress) ** 2);
      });
      pad.line(points, width + 2, PALETTE.ink, 0.6 * fading(progress, 0.3));
      pad.line(points, width, colour, fading(progress, 0.3));
    });

export const hook: Tracer = (from, to, colour) =>
  during(0, 0.8, (pad, progress) =>
    grapple(pad, along(from, to, Math.min(1, (progress * 0.8) / ARRIVAL)), headingOf(from, to), colour),
  );

/** It opens as it flies. */
export const net: Tracer = (from, to, colour) =>
  during(0, ARRIVAL, (pad, progress) =>
    cobweb(pad, along(from, to, progress), 6 + progress * 26, progress * 2, colour),
  );

export const arc: Tracer = (from, to, colour) => during(0, 0.6, lightning(from, to, colour, 8));
