import { hideOf } from '../figures/drawing/colours';
import { type Part, repainted } from '../figures/drawing/parts';
import type { Gesture } from '../figures/posing/gesture';
import type { Point } from '../projection';
import type { Gun } from './rigs/guns';

/** Where a rider's hips go, or the feet of one who stands. */
export interface Seat extends Point {
  posture: 'astride' | 'sunk' | 'standing' | 'inside';
  /** Riders are drawn from the least to the greatest. */
  order: number;
}

/** A body in one gesture, in figure units, facing right from (0, 0) on the floor. */
export interface Shape {
  part: Part;
  screen?: Part;
  head: Point;
  mouth: Point;
  chest: Point;
  back: Point;
  top: number;
  seats?: readonly Seat[];
  /** Where each gun turns. */
  pintles?: readonly Point[];
}

export interface Framing {
  /** The square that its portrait shows, about its head. */
  portrait: Point & { size: number };
  /** How much wider than a ganger's its base must be to show beneath it. */
  footprint?: number;
}

export interface Creature extends Framing {
  shape: (gesture: Gesture, guns: readonly Gun[], heading: number) => Shape;
  /** A flier beats its wings even at rest. A vehicle has a heading, and is never mirrored. */
  travels?: 'flying' | 'driving';
}

export const coat = (pelt: string, belly: string, eye: string) => ({ ...hideOf(pelt, belly), eye });
export type Coat = ReturnType<typeof coat>;

/** The eyes go out at death. */
export const coated = (paints: Partial<Coat>, { death }: Gesture, part: Part) =>
  repainted(({ ink }) => (death > 0.5 ? { ...paints, eye: ink } : paints), part);
