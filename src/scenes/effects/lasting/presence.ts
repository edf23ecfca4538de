import type { Bounds } from '../../../art/geometry';
import { depth, type Point } from '../../../art/projection';
import type { Cell } from '../../../board/terrain';
import type { Viewpoint } from '../../Viewpoint';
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

export const FADE_MS = 220;

/** Over all scenery, and under the fighters that are shown through it. */
export const THROUGH_WALLS = depth.silhouettes - 2;

/** Draws something that stands on a point of the floor. */
export type Draw = (pad: Sketchpad, foot: Point, time: number, strength: number) => void;

/** Where in a cell something sorts: on its floor, through walls, or so much nearer than a fighter there. */
export type Layer = 'floor' | 'through' | number;

/** Something in one cell, which goes when that cell's storey is cut away. */
export const inCell = (view: Viewpoint, cell: Cell, layer: Layer, draw: Draw, fadeMs = FADE_MS): Presence => ({
  fadeMs,
  order(topStorey) {
    const spot = view.spotOf(cell);
    if (spot.storey > topStorey) return;
    if (layer === 'through') return THROUGH_WALLS;
    return layer === 'floor' ? depth.floorMarks(spot.storey) - 0.5 : depth.standing(spot) + layer;
  },
  draw: (pad, time, strength) => draw(pad, view.pointIn(cell), time, strength),
});
