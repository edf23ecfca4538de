import { lerp } from '../../numbers';

/** A pose as a body of any shape can take it. */
export interface Gesture {
  /** From 0 to 1 over two paces, or one beat of the wings. */
  phase: number;
  /** The length of the stride, from 0 at a standstill to 1. */
  pace: number;
  /** -1 is drawn back, and 1 is a lunge. */
  thrust: number;
  gape: number;
  crouch: number;
  /** 1 is on the floor. */
  slump: number;
  death: number;
  /** Of a mounted gun, in degrees below level. */
  elevation: number;
}

export const STILL: Gesture = { phase: 0, pace: 0, thrust: 0, gape: 0, crouch: 0, slump: 0, death: 0, elevation: 0 };

export function blendGestures(from: Partial<Gesture> = {}, to: Partial<Gesture> = {}, amount: number): Gesture {
  const blended = { ...STILL };
  for (const key of Object.keys(STILL) as (keyof Gesture)[]) blended[key] = lerp(from[key] ?? 0, to[key] ?? 0, amount);
  return blended;
}
