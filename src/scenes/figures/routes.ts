// The ways a figure gets from one spot to another.
import { distance } from '../../art/figures/skeleton';
import { clamp, lerp } from '../../art/numbers';
import type { Spot } from '../../art/projection';

export type Gait = 'walk' | 'run' | 'crawl' | 'climb' | 'vault';

const MS_PER_CELL: Record<Gait, number> = { walk: 170, run: 115, crawl: 420, climb: 620, vault: 190 };
const FRAME_MS = 1000 / 60;
/** A climber hangs this far from the middle of the lower cell, towards the ladder on its edge. */
const LADDER_REACH = 0.3;
/** The share of a climb spent reaching the ladder, and again leaving it. */
const LADDER_APPROACH = 0.18;

export const between = (from: Spot, to: Spot, amount: number, rise = amount): Spot => ({
  x: lerp(from.x, to.x, amount),
  y: lerp(from.y, to.y, amount),
  storey: lerp(from.storey, to.storey, rise),
});

/** Just short of a whole number of frames: a step that ends early in a frame would stall for the rest of it. */
export function durationOf(gait: Gait, from: Spot, to: Spot) {
  const frames = (MS_PER_CELL[gait] * Math.max(1, distance(from, to))) / FRAME_MS;
  return Math.round(frames) * FRAME_MS - 2;
}

/** `height` runs from 0 at the middle of the lower cell to 1 at the middle of the upper one. */
export function upLadder(lower: Spot, upper: Spot, height: number) {
  const approach = clamp(height / LADDER_APPROACH);
  const leave = clamp((height - 1) / LADDER_APPROACH + 1);
  const rise = clamp((height - LADDER_APPROACH) / (1 - 2 * LADDER_APPROACH));
  const spot = between(lower, upper, approach * LADDER_REACH + leave * (1 - LADDER_REACH), rise);
  return { spot, onLadder: rise > 0 && rise < 1 };
}

/** Clear of the edge first, then down ever faster. */
export const offEdge = (from: Spot, to: Spot, progress: number) =>
  between(from, to, 1 - (1 - clamp(progress * 1.6)) ** 2, clamp((progress - 0.15) / 0.85) ** 2);

/** Between storeys, a figure on the viewer's side of the upper deck must be drawn over it. */
export const storeyToSortOn = (lower: Spot, upper: Spot) =>
  upper.x + upper.y < lower.x + lower.y ? upper.storey : undefined;
