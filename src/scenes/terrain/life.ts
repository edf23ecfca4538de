// How living scenery looks at a moment. It depends on the time alone, so stopping the clock stills it.
import type { Drift, Flicker } from '../../art/terrain/layout/part';

/** The main beat of each, and how much of its opacity wavers. No wave reaches three beats a second. */
const FLICKERS: Record<Flicker, { hertz: number; depth: number }> = {
  lamp: { hertz: 0.45, depth: 0.6 },
  flame: { hertz: 1.05, depth: 0.9 },
  firelight: { hertz: 1.05, depth: 0.5 },
  fumes: { hertz: 0.2, depth: 0.6 },
};

/** `phase` keeps neighbours out of step. */
export function flickerAt(flicker: Flicker, time: number, phase: number) {
  const { hertz, depth } = FLICKERS[flicker];
  const beat = (time / 1000) * hertz * Math.PI * 2 + phase;
  const wave = 0.5 + 0.22 * Math.sin(beat) + 0.16 * Math.sin(beat * 2.7) + 0.12 * Math.sin(beat * 0.37);
  return 1 - depth * wave;
}

/** It fades in quickly and out slowly, so that its jump back to the start is never seen. */
export function driftAt({ x, y, ms, start, growth }: Drift, time: number) {
  const progress = (time / ms + start) % 1;
  const opacity = Math.min(1, progress * 6, (1 - progress) * 1.8);
  return { x: x * progress, y: y * progress, size: 1 + growth * progress, opacity };
}
