import type { Pose } from '../../art/figures/posing/skeleton';
import type { Point } from '../../art/projection';

/** One moment of a fighter's body. */
export interface Frame {
  pose: Pose;
  held: readonly number[];
  /** A weapon that has just been thrown, and so is not even slung. */
  thrown?: number;
  /** How far the body is from its base, in pixels. */
  shift?: Point;
  /** Degrees forwards, about the feet. */
  tilt?: number;
  /** The share of its height that the body has lost; negative for a stretch. */
  squash?: number;
  /** The flash of being struck, from 0 to 1. */
  glare?: number;
  breath?: { ms: number; depth: number };
  /** Drawn against the way the figure faces. */
  reversed?: boolean;
  /** On its feet with nothing to do. */
  idle?: boolean;
  opacity?: number;
  baseOpacity?: number;
  /** A body out of the fight: dimmed, and under everyone else. */
  lifeless?: boolean;
}

/** A frame for any progress from 0 to 1. */
export type Clip = (progress: number) => Frame;

/** A shift of so many pixels along a heading. */
export function towards({ x, y }: Point, pixels: number): Point {
  const share = pixels / Math.max(1, Math.hypot(x, y));
  return { x: x * share, y: y * share };
}
