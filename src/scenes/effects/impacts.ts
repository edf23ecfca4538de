// What is seen where something lands, whatever the weapon.
import { polar, raised } from '../../art/geometry';
import { easeOut } from '../../art/numbers';
import type { Point } from '../../art/projection';
import { type Effect, several, together, UPWARDS, WHITE_HOT } from './effect';
import { flareUp } from './fire';
import { burst, dust, forks, shockwave, smoke, spray } from './particles';

/** `heading` is the way that the blow was going. */
export type Impact = (at: Point, heading: number) => Effect;

export const IMPACTS = {
  saved: (at, heading) =>
    together(
      burst(at, '#9fdcff', 22, 4),
      shockwave(at, '#d6f2ff', 32),
      spray(at, '#ffe9a8', { count: 8, reach: 56, width: 3.4, heading: heading + Math.PI, arc: 2.6 }),
    ),
  wound: (at, heading) =>
    together(
      smoke(at, '#8f0f16', 18, heading, 2),
      spray(at, '#7d0c12', { count: 8, reach: 40, width: 7, heading, arc: 2.6, weight: 0.9 }),
      spray(at, '#e8222a', { count: 12, reach: 62, width: 4.5, heading, arc: 1.7, weight: 0.6 }),
    ),
  clash: (at) =>
    together(
      burst(at, '#ffd257', 26, 4, Math.PI / 4),
      spray(at, '#ffdf80', { count: 14, reach: 58, width: 3.2, heading: UPWARDS, arc: 4.4, weight: 0.6 }),
    ),
  /** Chips and grit from whatever a miss strikes. */
  grit: (at) =>
    together(
      smoke(at, '#b5ab98', 17, UPWARDS, 2),
      spray(at, '#cfc6b2', { count: 7, reach: 44, width: 3.4, heading: UPWARDS, arc: 1.8, weight: 0.9 }),
    ),
  splash: (at) => spray(at, '#b4f04a', { count: 12, reach: 50, width: 5, heading: UPWARDS, arc: 1.5, weight: 0.9 }),
  /** A shell of force, brightest on the side that was struck. */
  field: (at, heading) =>
    together(
      (pad, progress) => {
        const [radius, strength] = [50 + easeOut(progress) * 8, 1 - progress ** 2];
        pad.light(at, 110, '#58c8ff', 0.7 * strength);
        pad.disc(at, radius, '#8fe4ff', 0.22 * strength);
        pad.ring(at, radius, 2.5, '#d6f6ff', strength);
        const rim = Array.from({ length: 11 }, (_, step) =>
          polar(at, heading + Math.PI + (step - 5) * (0.1 + progress * 0.2), radius),
        );
        pad.line(rim, 8 * strength, WHITE_HOT);
      },
      forks(polar(at, heading + Math.PI, 48), '#8fe4ff', 30),
    ),
  /** The air left behind by a dodge. */
  whiff: (at, heading) =>
    several(4, (index) => (pad, progress) => {
      const from = raised(at, 27 - index * 18);
      const way = Math.cos(heading) < 0 ? Math.PI : 0;
      pad.streak(
        polar(from, way, progress * 30 - 30),
        polar(from, way, easeOut(progress) * 16),
        3.5,
        '#e8f4ff',
        0.8 * (1 - progress),
      );
    }),
  resolve: (at) =>
    together(shockwave(at, '#ffd257', 48), spray(at, '#ffe9a8', { count: 10, reach: 58, width: 3.5, weight: 0 })),
  /** A cold sweat. */
  dread: (at) => spray(at, '#bfe6ff', { count: 9, reach: 46, width: 6, heading: UPWARDS, arc: 3, weight: 0.7 }),
  shards: (at) =>
    together(burst(at, '#bfe6ff', 28, 4), spray(at, '#bcc6c8', { count: 11, reach: 66, width: 9, weight: 1.1 })),
  ignite: (at) => flareUp(at),
  douse: (at) => together(smoke(at, '#8d8d8d', 28, UPWARDS, 1.6), smoke(at, '#d8d8d4', 20, UPWARDS, 2)),
  strands: (at) => spray(at, '#eef6e6', { count: 14, reach: 58, width: 4, weight: 0.9 }),
  toxin: (at) => together(smoke(at, '#9cf02e', 22, UPWARDS, 2.4), shockwave(at, '#9cf02e', 30)),
  glare: (at) => burst(at, '#fff2a8', 30, 4, 0),
  rage: (at) => together(shockwave(at, '#ff4436', 54), smoke(at, '#c8201a', 26, UPWARDS, 2.4)),
  scuff: (at) => dust(at, 24),
  dust: (at) => dust(at, 50),
} satisfies Record<string, Impact>;
export type ImpactKind = keyof typeof IMPACTS;
