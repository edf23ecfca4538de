import type { Bounds } from '../../../art/terrain/space';
import type { Sketchpad } from '../Sketchpad';

/** Something that stays on the board for as long as the world says so. It finds its place anew for each frame. */
export interface Presence {
  /** Its depth, or undefined while it is out of sight. */
  order(topStorey: number): number | undefined;
  /** `time` is in milliseconds, and `strength` runs from 0 to 1 as it comes and goes. It need draw only what is in `sight`. */
  draw(pad: Sketchpad, time: number, strength: number, sight: Bounds): void;
  fadeMs: number;
}

/** By a key that lasts as long as the presence does. */
export type Presences = [key: string, presence: Presence][];
