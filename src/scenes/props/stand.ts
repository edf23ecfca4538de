import { raised } from '../../art/geometry';
import type { Point } from '../../art/projection';
import { DETAIL, type Drawing, paintDrawing } from '../../art/props/drawing';
import type { Sketchpad } from '../effects/Sketchpad';

export const pictureOf = (drawing: Drawing) => ({ key: `prop ${drawing.name}`, paint: () => paintDrawing(drawing) });

/** Puts a drawing on a point of the floor. `way` is -1 for its mirror image. */
export function stand(pad: Sketchpad, drawing: Drawing, foot: Point, opacity: number, way = 1) {
  const [, above, below] = drawing.reach;
  pad.stamp(pictureOf(drawing), raised(foot, (above - below) / 2), [way / DETAIL, 1 / DETAIL], opacity);
}
