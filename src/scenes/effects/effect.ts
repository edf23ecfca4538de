// What an effect is, and the ways to combine them.
import { polar } from '../../art/geometry';
import { TAU } from '../../art/numbers';
import type { Point } from '../../art/projection';
import type { Sketchpad } from './Sketchpad';

/** Draws one moment of an effect. */
export type Effect = (pad: Sketchpad, progress: number) => void;

export const WHITE_HOT = '#fffbe8';
/** The share of its light that an effect keeps under reduced motion. */
export const CALM_LIGHT = 0.3;
export const UPWARDS = -Math.PI / 2;

export const jostled = (point: Point, reach: number) => polar(point, Math.random() * TAU, Math.random() * reach);

/** Several things that each live for `ms` and start again, evenly out of step. */
export function cycling(count: number, ms: number, time: number, draw: (age: number, index: number) => void) {
  for (let index = 0; index < count; index++) draw((time / ms + (index + 0.5) / count) % 1, index);
}

/** Full strength until the last `share` of the time. */
export const fading = (progress: number, share: number) => Math.min(1, (1 - progress) / share);

export const together =
  (...effects: Effect[]): Effect =>
  (pad, progress) => {
    for (const effect of effects) effect(pad, progress);
  };

export const several = (count: number, effectOf: (index: number) => Effect) =>
  together(...Array.from({ length: count }, (_, index) => effectOf(index)));

/** Plays an effect within part of the time. */
export const during =
  (start: number, end: number, effect: Effect): Effect =>
  (pad, progress) => {
    if (progress >= start && progress < end) effect(pad, (progress - start) / (end - start));
  };
