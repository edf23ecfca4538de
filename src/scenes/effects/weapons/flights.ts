// Things slow enough to be seen in the air.
import { along, distance, headingOf, polar, raised } from '../../../art/geometry';
import { clamp } from '../../../art/numbers';
import { PALETTE } from '../../../art/paint';
import type { Point } from '../../../art/projection';
import { during, type Effect, several, together, WHITE_HOT } from '../effect';
import { type Picture, puff, RADIUS } from '../pictures';

export type Course = (share: number) => Point;
export interface Flight {
  /** Until it lands. Its effect lasts `AFTERGLOW` times as long, so that a trail can hang. */
  ms: number;
  effect: Effect;
}
export const AFTERGLOW = 2;
const LANDS = 1 / AFTERGLOW;

export const lobbed =
  (from: Point, to: Point, height: number): Course =>
  (share) =>
    raised(along(from, to, share), 4 * height * share * (1 - share));

const headingAt = (course: Course, share: number) => headingOf(course(share - 0.01), course(share + 0.01));

const fumes = (course: Course, count: number, radius: number) =>
  several(count, (index) => {
    const share = (index + 0.5) / count;
    return during(share * LANDS, share * LANDS + 0.5, (pad, age) =>
      pad.stamp(
        puff('#b9b4a8', index),
        raised(course(share), age * 8),
        (radius * (0.6 + age * 1.2)) / RADIUS,
        0.7 * (1 - age),
      ),
    );
  });

/** A pale arc behind something small, so that the eye can follow it. */
const swoosh = (course: Course) =>
  during(0, LANDS, (pad, share) => {
    for (let step = 0; step < 6; step++) {
      const [tail, head] = [step + 1, step].map((back) => course(Math.max(0, share - back * 0.045)));
      pad.line([tail, head], 4 - step * 0.55, WHITE_HOT, step && 0.5 - step * 0.07);
    }
  });

/** A grenade goes high and end over end. A blade goes flat and point first. */
export function thrown(from: Point, to: Point, picture: Picture, tumbles: boolean): Flight {
  const span = distance(from, to);
  const course = lobbed(from, to, tumbles ? clamp(span * 0.3, 40, 130) : span * 0.07);
  const missile: Effect = (pad, share) =>
    pad.stamp(picture, course(share), tumbles ? 0.66 : 0.52, 1, tumbles ? share * 11 : headingAt(course, share));
  return {
    ms: tumbles ? clamp(260 + span * 0.4, 300, 520) : 130 + span * 0.3,
    effect: together(swoosh(course), during(0, LANDS, missile)),
  };
}

export function shell(from: Point, to: Point): Flight {
  const span = distance(from, to);
  const course = lobbed(from, to, Math.min(80, span * 0.16));
  const round: Effect = (pad, share) => {
    pad.light(course(share), 26, '#ffb84a', 0.7);
    pad.disc(course(share), 6.5, PALETTE.ink);
    pad.disc(course(share), 4.5, PALETTE.hazard);
  };
  return {
    ms: clamp(180 + span * 0.3, 220, 440),
    effect: together(fumes(course, Math.min(30, Math.ceil(span / 14)), 7), during(0, LANDS, round)),
  };
}

export function rocket(from: Point, to: Point): Flight {
  const [span, heading] = [distance(from, to), headingOf(from, to)];
  const course: Course = (share) => along(from, to, share * (0.5 + share / 2));
  const missile: Effect = (pad, share) => {
    const [nose, tail] = [course(share), polar(course(share), heading, -22)];
    pad.light(tail, 60, '#ff8a2a', 1);
    pad.streak(polar(tail, heading, -38 - Math.random() * 14), tail, 11, '#ff9426');
    pad.streak(polar(tail, heading, -22), tail, 6, WHITE_HOT);
    pad.streak(polar(tail, heading, -2), nose, 10, PALETTE.ink, 1, 13);
    pad.streak(tail, nose, 6, '#c9d2c0', 1, 8);
  };
  return {
    ms: clamp(160 + span * 0.3, 200, 420),
    effect: together(fumes(course, Math.min(40, Math.ceil(span / 12)), 13), during(0, LANDS, missile)),
  };
}
