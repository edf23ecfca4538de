import { depth, type Point } from '../../art/projection';
import { DETAIL, type Drawing, paintDrawing } from '../../art/props/drawing';
import type { Cell } from '../../board/terrain';
import { raised } from '../effects/effect';
import type { Presence } from '../effects/lasting/presence';
import type { Sketchpad } from '../effects/Sketchpad';
import type { Viewpoint } from '../Viewpoint';

export const FADE_MS = 220;
/** Over all scenery, and under the fighters that are shown through it. */
export const THROUGH_WALLS = depth.silhouettes - 2;

export const pictureOf = (drawing: Drawing) => ({ key: `prop ${drawing.name}`, paint: () => paintDrawing(drawing) });

/** Puts a drawing on a point of the floor. `way` is -1 for its mirror image. */
export function stand(pad: Sketchpad, drawing: Drawing, foot: Point, opacity: number, way = 1) {
  const [, above, below] = drawing.reach;
  pad.stamp(pictureOf(drawing), raised(foot, (above - below) / 2), [way / DETAIL, 1 / DETAIL], opacity);
}

/** Draws something that stands on a point of the floor. */
export type Draw = (pad: Sketchpad, foot: Point, time: number, strength: number) => void;

/** Where in a cell something sorts: on its floor, through walls, or so much nearer than a fighter there. */
export type Layer = 'floor' | 'through' | number;

/** Something in one cell, which goes when that cell's storey is cut away. */
export const inCell = (view: Viewpoint, cell: Cell, layer: Layer, draw: Draw): Presence => ({
  fadeMs: FADE_MS,
  order(topStorey) {
    const spot = view.spotOf(cell);
    if (spot.storey > topStorey) return;
    if (layer === 'through') return THROUGH_WALLS;
    return layer === 'floor' ? depth.floorMarks(spot.storey) - 0.5 : depth.standing(spot) + layer;
  },
  draw: (pad, time, strength) => draw(pad, view.pointIn(cell), time, strength),
});
