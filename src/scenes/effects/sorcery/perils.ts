// What the warp does to a psyker who fails.
import { along, beside, headingOf, polar, raised } from '../../../art/geometry';
import { arch, clamp, easeOut, TAU } from '../../../art/numbers';
import { PALETTE } from '../../../art/paint';
import type { Point } from '../../../art/projection';
import { during, type Effect, fading, jostled, several, together, WHITE_HOT } from '../effect';
import { lightning, orb, shockwave } from '../particles';
import { inkedLine } from '../shapes';
import { BLOOD_RED, VOID, WITCHLIGHT } from './signs';

/** A ragged tear that stands on the floor, with an eye in it and an arm out of it. */
export const rift =
  (feet: Point, prey: Point): Effect =>
  (pad, progress) => {
    const open = Math.min(easeOut(clamp(progress * 5)), fading(progress, 0.15));
    const heart = raised(feet, 70);
    const lips = (size: number) =>
      Array.from({ length: 22 }, (_, corner) => {
        const [angle, jag] = [
          (corner * TAU) / 22,
          size * (corner % 2 ? 0.76 : 1 + 0.1 * Math.sin(corner + progress * 30)),
        ];
        return beside(heart, Math.cos(angle) * 46 * jag * open, Math.sin(angle) * 84 * jag * Math.sqrt(open));
      });
    pad.light(heart, 230, WITCHLIGHT, open);
    for (let mote = 0; mote < 16; mote++) {
      const age = (progress * 4 + mote / 16) % 1;
      const at = (moment: number) => polar(heart, mote * 2.4 + moment * 1.6, 190 * (1 - moment));
      pad.streak(at(age - 0.1), at(age), 3.4, WITCHLIGHT, arch(age) * open);
    }
    pad.polygon(lips(1.12), WITCHLIGHT, 0.9);
    pad.polygon(lips(1), WHITE_HOT);
    pad.polygon(lips(0.92), VOID);
    const eye = raised(heart, 26);
    pad.polygon(
      [beside(eye, -24 * open), raised(eye, 12 * open), beside(eye, 24 * open), raised(eye, -12 * open)],
      '#ffb020',
    );
    pad.streak(raised(eye, 10), raised(eye, -7), 5 * open, VOID);
    const wrist = along(raised(heart, -18), prey, 0.7 * arch(clamp((progress - 0.15) / 0.75)));
    if (open < 0.9) return;
    pad.streak(raised(heart, -18), wrist, 17, '#a01828', 1, 26);
    for (const finger of [-1.2, -0.4, 0.4, 1.2]) {
      const heading = headingOf(heart, prey);
      const knuckle = polar(wrist, heading + finger, 24);
      inkedLine(pad, [wrist, knuckle], 7, '#c8283a');
      pad.streak(polar(knuckle, heading - finger * 0.4, 20), knuckle, 6, PALETTE.bone);
    }
  };

/** What is left of someone, drawn into a point. */
export const swallowing = (from: Point, to: Point): Effect =>
  together(
    several(18, (index) => {
      const start = jostled(from, 36);
      return during(index * 0.015, 0.7, (pad, progress) =>
        pad.streak(along(start, to, progress ** 3), along(start, to, progress), 7, index % 2 ? VOID : WITCHLIGHT),
      );
    }),
    during(0.5, 1, together(orb(to, WITCHLIGHT, 34), shockwave(to, WHITE_HOT, 70))),
  );

/** A horned shadow looms, and sinks into a head. */
export const possession =
  (head: Point): Effect =>
  (pad, progress) => {
    const [size, opacity] = [2.2 - 1.8 * progress ** 3, Math.min(progress * 5, fading(progress, 0.15))];
    const centre = raised(head, 64 * (1 - progress ** 3));
    const point = ([x, y]: number[], side: number) => beside(centre, x * side * size, y * size);
    const face = [
      [0, -14],
      [9, -13],
      [19, -20],
      [17, -36],
      [28, -19],
      [17, -3],
      [13, 10],
      [0, 26],
    ];
    pad.light(centre, 130, BLOOD_RED, opacity);
    for (const side of [-1, 1]) {
      const half = (corners: number[][]) => corners.map((corner) => point(corner, side));
      pad.polygon(half(face), VOID, 0.9 * opacity);
      pad.line(half(face), 2.4, BLOOD_RED, opacity);
      pad.polygon(
        half([
          [2, 1],
          [13, -6],
          [9, 3],
        ]),
        '#ffd24a',
        opacity,
      );
      pad.polygon(
        half([
          [0, 11],
          [3, 14],
          [5, 10],
          [9, 8],
          [4, 18],
          [0, 15],
        ]),
        BLOOD_RED,
        opacity,
      );
    }
  };

export const warpBolt = (head: Point): Effect =>
  together(
    several(3, (index) =>
      during(index * 0.1, 0.5 + index * 0.1, lightning(beside(head, (index - 1) * 50, -320), head, WITCHLIGHT, 11)),
    ),
    orb(head, WITCHLIGHT, 30),
    shockwave(head, WHITE_HOT, 70),
  );
