// Psychic powers, and the perils that come of them.
import { along, around, beside, headingOf, polar, raised } from '../../art/geometry';
import { arch, clamp, easeOut, TAU } from '../../art/numbers';
import { PALETTE } from '../../art/paint';
import type { Point } from '../../art/projection';
import { during, type Effect, fading, jostled, several, together, WHITE_HOT } from './effect';
import { gout, type Heat } from './fire';
import { burst, forks, lightning, orb, shockwave, spray } from './particles';
import { puff, RADIUS } from './pictures';
import type { Sketchpad } from './Sketchpad';
import { inkedLine } from './shapes';

export const WITCHLIGHT = '#c47cff';
export const BLOOD_RED = '#ff3a2a';
export const ROT = '#9db83a';
export const FROST = '#9fe8ff';
export const RAINBOW = ['#ff5a6a', '#ffa63a', '#ffec5a', '#62f08a', '#5ac8ff', '#c47cff'];
const VOID = '#12061f';
const STEEL = '#dfeaf2';
const PINK: Heat = ['#ffffff', '#ffd6f4', '#ff7ad8', '#f03cb4', '#8a3cf0', '#3a2a8c'];
/** The share of a power's time that it takes to arrive. */
export const LANDS = 0.4;

/** Eight arrows and two rings, on the floor. */
export function sigil(pad: Sketchpad, feet: Point, radius: number, turn: number, colour: string, opacity: number) {
  pad.hoop(feet, radius * 0.74, 2.6, colour, opacity);
  pad.hoop(feet, radius * 0.6, 1.2, colour, opacity);
  for (let arrow = 0; arrow < 8; arrow++) {
    const point = (aside: number, share: number) => around(feet, turn + (arrow * TAU) / 8 + aside, radius * share);
    pad.polygon([point(-0.13, 0.8), point(0, 1.08), point(0.13, 0.8)], colour, opacity);
  }
}

export const gathering =
  (feet: Point, crown: Point): Effect =>
  (pad, progress) => {
    const strength = Math.min(progress * 5, fading(progress, 0.3));
    pad.light(crown, 90, WITCHLIGHT, 0.7 * strength);
    sigil(pad, feet, 30 + 34 * easeOut(clamp(progress * 3)), progress * 2, WITCHLIGHT, strength);
    for (let mote = 0; mote < 12; mote++) {
      const age = (progress * 2 + mote / 12) % 1;
      const at = (moment: number) => around(along(feet, crown, moment), mote * 2.4 + moment * 5, 52 * (1 - moment));
      pad.streak(at(Math.max(0, age - 0.12)), at(age), 3.4, mote % 3 ? WITCHLIGHT : WHITE_HOT, arch(age) * strength);
    }
    pad.star(crown, 16 * strength, 4, progress * 6, WHITE_HOT);
  };

/** A black comet, wreathed in lightning. */
export const doomBolt = (from: Point, to: Point): Effect =>
  together(
    during(0, 0.4, burst(from, WITCHLIGHT, 30)),
    during(0, LANDS, (pad, progress) => {
      const [tail, head] = [along(from, to, Math.max(0, progress ** 2 - 0.45)), along(from, to, progress ** 2)];
      pad.light(head, 110, WITCHLIGHT, 0.9);
      pad.streak(tail, head, 26, WITCHLIGHT, 0.8);
      pad.streak(tail, head, 14, VOID);
      pad.star(head, 34, 7, progress * 9, WITCHLIGHT);
      pad.disc(head, 15, WHITE_HOT);
      pad.disc(head, 12.5, VOID);
    }),
    several(2, (index) => during(LANDS - 0.08 + index * 0.1, 0.7, lightning(from, to, WITCHLIGHT, 12))),
    during(
      LANDS,
      1,
      together(
        orb(to, WITCHLIGHT, 46),
        (pad, progress) => pad.disc(to, 34 * arch(progress), VOID),
        shockwave(to, WITCHLIGHT, 96),
        forks(to, WITCHLIGHT, 84),
      ),
    ),
  );

function blade(pad: Sketchpad, at: Point, turn: number, opacity: number) {
  const edge = (size: number) => [
    polar(at, turn, size),
    polar(at, turn + 1.3, size * 0.5),
    polar(at, turn + Math.PI, size),
    polar(at, turn + 1.5, size * 0.08),
  ];
  pad.polygon(edge(21), PALETTE.ink, 0.8 * opacity);
  pad.polygon(edge(17), STEEL, opacity);
}

/** They stream across, and then whirl about the victim. */
export const bladeWind = (from: Point, to: Point): Effect =>
  together(
    during(LANDS, 1, (pad, progress) => pad.light(to, 100, FROST, 0.6 * arch(progress))),
    several(16, (index) => (pad, progress) => {
      const height = ((index * 7) % 16) * 5.5 - 44;
      const at = (moment: number) => {
        const flown = easeOut(clamp((moment - index * 0.008) / LANDS));
        return around(
          raised(along(from, to, flown), height * flown),
          index * 2.4 + moment * 15,
          flown * (44 + height / 3),
        );
      };
      const opacity = Math.min(progress * 12, fading(progress, 0.2));
      pad.line(
        [0.05, 0.033, 0.016, 0].map((lag) => at(progress - lag)),
        2.4,
        FROST,
        0.6 * opacity,
      );
      blade(pad, at(progress), index + progress * 30, opacity);
    }),
    several(4, (cut) =>
      during(
        LANDS + cut * 0.11,
        LANDS + 0.26 + cut * 0.11,
        spray(jostled(to, 18), WHITE_HOT, { count: 6, reach: 46, width: 3 }),
      ),
    ),
  );

/** Six colours, plaited. */
export const rainbowBeam = (from: Point, to: Point): Effect => {
  const across = headingOf(from, to) + Math.PI / 2;
  return (pad, progress) => {
    const [reach, opacity] = [easeOut(clamp(progress / LANDS)), fading(progress, 0.3)];
    for (const [band, colour] of RAINBOW.entries()) {
      const strand = Array.from({ length: 33 }, (_, step) => {
        const share = (step / 32) * reach;
        const sway = Math.sin(share * 13 - progress * 16) * 9 * arch(share);
        return polar(along(from, to, share), across, (band - 2.5) * (1.5 + share * 5) + sway);
      });
      pad.line(strand, 5, colour, 0.9 * opacity);
      pad.light(along(from, to, ((band + 1) / RAINBOW.length) * reach), 64, colour, 0.5 * opacity);
      const ripple = (progress * 2 + band / RAINBOW.length) % 1;
      if (progress > LANDS) pad.ring(to, 12 + ripple * 52, 4 * (1 - ripple), colour, opacity);
    }
    pad.star(from, 20 * opacity, 4, progress * 5, WHITE_HOT);
    pad.star(along(from, to, reach), 26 * opacity, 6, -progress * 5, WHITE_HOT);
  };
};

export const pinkFire = (from: Point, to: Point): Effect =>
  together(
    several(22, (index) => during(index * 0.018, 0.55 + index * 0.018, gout(from, jostled(to, 24), 26, index, PINK))),
    several(7, (index) => {
      const foot = beside(to, (index - 3) * 9, 40);
      return during(LANDS + index * 0.02, 1, gout(foot, raised(foot, 50 + (index % 3) * 26), 20, index, PINK));
    }),
    during(LANDS, 1, spray(to, FROST, { count: 12, reach: 80, width: 4, weight: -0.5 })),
  );

/** A red wave from the psyker, and a thread of it to each follower. */
export const battleLust = (feet: Point, chest: Point, followers: readonly Point[]): Effect =>
  together(
    (pad, progress) => {
      pad.light(chest, 150, BLOOD_RED, 0.9 * (1 - progress));
      sigil(pad, feet, 60 + 190 * easeOut(progress), progress, BLOOD_RED, 1 - progress ** 2);
    },
    ...followers.flatMap((follower) => [
      during(0.1, 0.6, lightning(chest, follower, BLOOD_RED, 9)),
      during(LANDS, 1, together(burst(follower, BLOOD_RED, 36, 8), shockwave(follower, BLOOD_RED, 50))),
    ]),
  );

/** Fumes and flies roll out to `reach` pixels. */
export const decay = (feet: Point, reach: number): Effect =>
  together(
    (pad, progress) => {
      pad.light(raised(feet, 40), 170, ROT, 0.7 * (1 - progress));
      pad.hoop(feet, reach * easeOut(progress), 6, ROT, fading(progress, 0.4));
    },
    several(34, (index) => (pad, progress) => {
      const at = around(feet, index * 2.4, reach * easeOut(progress) * (0.3 + ((index * 5) % 8) / 11));
      const size = (24 + progress * 44) / RADIUS;
      pad.stamp(puff(index % 3 ? ROT : '#5a5a22', index), raised(at, 16), size, 0.6 * arch(progress));
      pad.disc(polar(raised(at, 44), index + progress * 26, 12), 2.6, PALETTE.ink, fading(progress, 0.2));
    }),
  );

/** A ward flares, and its answer snuffs the other's power out. */
export const dispelling = (from: Point, to: Point): Effect =>
  together(
    (pad, progress) => pad.ring(from, 34 * easeOut(clamp(progress * 4)), 4, FROST, 1 - progress),
    several(3, (index) => during(index * 0.12, 0.45 + index * 0.12, lightning(from, to, FROST, 12))),
    during(
      0.3,
      1,
      together(burst(to, FROST, 40), spray(to, WITCHLIGHT, { count: 16, reach: 80, width: 5, weight: 0.8 })),
    ),
  );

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

/** A dial whose hand races, and stops. */
export const stoppedClock =
  (chest: Point): Effect =>
  (pad, progress) => {
    const opacity = Math.min(progress * 6, fading(progress, 0.3));
    pad.light(chest, 90, FROST, 0.6 * opacity);
    pad.ring(chest, 48, 2.4, FROST, opacity);
    for (let hour = 0; hour < 12; hour++)
      pad.line(
        [40, 48].map((radius) => polar(chest, (hour * TAU) / 12, radius)),
        2.4,
        FROST,
        opacity,
      );
    inkedLine(pad, [chest, polar(chest, easeOut(clamp(progress * 1.6)) * 11, 38)], 3, WHITE_HOT, opacity);
  };
