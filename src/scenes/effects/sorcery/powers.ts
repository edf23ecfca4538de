// Psychic powers.
import { along, around, beside, headingOf, polar, raised } from '../../../art/geometry';
import { arch, clamp, easeOut, TAU } from '../../../art/numbers';
import { PALETTE } from '../../../art/paint';
import type { Point } from '../../../art/projection';
import { during, type Effect, fading, jostled, several, together, WHITE_HOT } from '../effect';
import { gout, type Heat } from '../fire';
import { burst, forks, lightning, orb, shockwave, spray } from '../particles';
import { puff, RADIUS } from '../pictures';
import type { Sketchpad } from '../Sketchpad';
import { inkedLine } from '../shapes';
import { BLOOD_RED, RAINBOW, ROT, sigil, VOID, WITCHLIGHT } from './signs';

const FROST = '#9fe8ff';
const STEEL = '#dfeaf2';
const PINK: Heat = ['#ffffff', '#ffd6f4', '#ff7ad8', '#f03cb4', '#8a3cf0', '#3a2a8c'];
/** The share of a power's time that it takes to arrive. */
export const LANDS = 0.4;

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
