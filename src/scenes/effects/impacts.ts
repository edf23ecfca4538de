// What is seen where something lands, whatever the weapon.
import type { Point } from '../../art/projection';
import { type Effect, together, UPWARDS } from './effect';
import { burst, dust, shockwave, smoke, spray } from './particles';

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
  scuff: (at) => dust(at, 24),
  dust: (at) => dust(at, 50),
} satisfies Record<string, Impact>;
export type ImpactKind = keyof typeof IMPACTS;
