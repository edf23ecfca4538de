import type { Suppression } from '../../../rules/steps/suppression';
import { FLAMED } from '../fire/counters';

export const PINNED = 'pinned';
export const RISING = 'rising';

/** One who is alight has worse to think of than ducking. */
export const pinning = (margin: number): Suppression => ({ mark: PINNED, margin, unless: FLAMED });
