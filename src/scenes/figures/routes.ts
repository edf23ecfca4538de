// The ways a figure gets from one spot to another.
import { distance } from '../../art/geometry';
import { clamp, lerp } from '../../art/numbers';
import type { Spot } from '../../art/projection';

export type Gait = 'walk' | 'run' | 'charge' | 'crawl' | 'climb' | 'vault';
export interface Leg {
  to: Spot;
  gait: Gait;
}
/** A moment of a course: which leg, how far along it, and the paces taken since the start. */
export interface Place extends Leg {
  from: Spot;
  index: number;
  share: number;
  paces: number;
}

const MS_PER_CELL: Record<Gait, number> = { walk: 135, run: 92, charge: 80, crawl: 320, climb: 460, vault: 150 };
/** How much of a course's even pace gives way to starting and stopping. */
const INERTIA = 0.35;
const CELLS_PER_RUNNING_PACE = 1.3;
/** A climber hangs this far from the middle of the lower cell, towards the ladder on its edge. */
const LADDER_REACH = 0.3;
/** The share of a climb spent reaching the ladder, and again leaving it. */
const LADDER_APPROACH = 0.18;

export const between = (from: Spot, to: Spot, amount: number, rise = amount): Spot => ({
  x: lerp(from.x, to.x, amount),
  y: lerp(from.y, to.y, amount),
  storey: lerp(from.storey, to.storey, rise),
});

/** Legs joined into one movement, which gathers speed and slows again. A charge does not slow. */
export function courseOf(start: Spot, legs: readonly Leg[]) {
  let [duration, paced] = [0, 0];
  const timed = legs.map(({ to, gait }, index) => {
    const from = legs[index - 1]?.to ?? start;
    const cells = Math.max(1, distance(from, to));
    const strides = gait === 'run' || gait === 'charge' ? cells / CELLS_PER_RUNNING_PACE : cells;
    const leg = { from, to, gait, index, begins: duration, ms: MS_PER_CELL[gait] * cells, paced, strides };
    duration += leg.ms;
    paced += strides;
    return leg;
  });
  const charges = legs.some(({ gait }) => gait === 'charge');
  const at = (progress: number): Place => {
    const now = duration * lerp(progress, progress ** 2 * (charges ? 1 : 3 - 2 * progress), INERTIA);
    const leg = timed.findLast(({ begins }) => begins <= now) ?? timed[0];
    const share = clamp((now - leg.begins) / leg.ms);
    return { ...leg, share, paces: leg.paced + share * leg.strides };
  };
  return { duration, at };
}

export function upLadder({ from, to, share }: Place) {
  const [lower, upper, height] = to.storey > from.storey ? [from, to, share] : [to, from, 1 - share];
  const approach = clamp(height / LADDER_APPROACH);
  const leave = clamp((height - 1) / LADDER_APPROACH + 1);
  const rise = clamp((height - LADDER_APPROACH) / (1 - 2 * LADDER_APPROACH));
  const spot = between(lower, upper, approach * LADDER_REACH + leave * (1 - LADDER_REACH), rise);
  return { lower, upper, spot, onLadder: rise > 0 && rise < 1 };
}

/** Clear of the edge first, then down ever faster. A jumper goes up before it comes down. */
export const offEdge = (from: Spot, to: Spot, progress: number, jumps: boolean) =>
  between(from, to, 1 - (1 - clamp(progress * 1.3)) ** 2, progress * lerp(jumps ? -0.9 : -0.15, 1, progress));

/** Between storeys, a figure on the viewer's side of the upper deck must be drawn over it. */
export const storeyToSortOn = (lower: Spot, upper: Spot) =>
  upper.x + upper.y < lower.x + lower.y ? upper.storey : undefined;
