import { project } from '../../../art/projection';
import type { Stream } from '../../../art/terrain/layout/streams';
import { CURRENT, paintCurrent } from '../../../art/terrain/materials/liquid';
import { STOREY } from '../../../art/terrain/space';
import type { Liquid } from '../../../art/terrain/themes';
import { projectionOf } from './projectionOf';

const surfaces = new Map<Liquid, OffscreenCanvas>();

/** The ground is baked with holes where it is liquid. These go under it, at rest. */
export function drawLiquids(
  brush: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  streams: readonly Stream[],
) {
  for (const { liquid, cells } of streams) {
    const surface = surfaces.get(liquid) ?? paintCurrent(liquid, 'body');
    surfaces.set(liquid, surface);
    const pattern = brush.createPattern(surface, 'repeat') as CanvasPattern;
    pattern.setTransform(new DOMMatrix().scale(1 / CURRENT.cellPx));
    const shape = new Path2D();
    for (const { x, y } of cells) shape.rect(x, y, 1, 1);
    const picture = brush.getTransform();
    brush.setTransform(picture.multiply(projectionOf((x, y) => project({ x, y, storey: -liquid.sunk / STOREY }))));
    brush.fillStyle = pattern;
    brush.fill(shape);
    brush.setTransform(picture);
  }
}
