// Props are drawn as the figures are, unlit and inked, so that they stand out from the scenery.
import { alpha, type Brush, newBrush, outline, PALETTE, rect, scoped } from '../paint';
import type { Painting } from '../terrain/light/Easel';
import { type Box, TEXELS, toScreen, type Vector } from '../terrain/space';

/** Painted in pixels of the projection, with (0, 0) on the floor. */
export interface Drawing {
  /** Two drawings with one name are the same. */
  name: string;
  reach: readonly [aside: number, above: number, below: number];
  paint(brush: Brush): void;
  /** It has no line of ink round it. */
  bare?: true;
}

/** Texels to a pixel. */
export const DETAIL = 2;

export function paintDrawing({ reach: [aside, above, below], paint, bare }: Drawing) {
  const brush = newBrush(aside * 2 * DETAIL, (above + below) * DETAIL);
  brush.setTransform(DETAIL, 0, 0, DETAIL, aside * DETAIL, above * DETAIL);
  scoped(brush, () => paint(brush));
  if (!bare) outline(brush, DETAIL);
  return brush.canvas;
}

/** Skews a flat painting onto the plane that runs `across` and `down` from a point, all in cells. */
export function onPlane(brush: Brush, origin: Vector, across: Vector, down: Vector, paint: () => void) {
  const [at, right, below] = [origin, across, down].map(toScreen);
  scoped(brush, () => {
    brush.transform(right.x / TEXELS, right.y / TEXELS, below.x / TEXELS, below.y / TEXELS, at.x, at.y);
    paint();
  });
}

export const onFloor = (brush: Brush, paint: () => void) => onPlane(brush, [0, 0, 0], [1, 0, 0], [0, 1, 0], paint);

export function cuboid(brush: Brush, [x, y, z, width, length, height]: Box, left: Painting, top = left, right = left) {
  const face = (paint: Painting, across: number, down: number, shade: number) => () => {
    paint(brush, across * TEXELS, down * TEXELS);
    rect(brush, 0, 0, across * TEXELS, down * TEXELS, alpha(PALETTE.gloom, shade));
  };
  onPlane(brush, [x, y + length, z + height], [1, 0, 0], [0, 0, -1], face(left, width, height, 0.14));
  onPlane(brush, [x + width, y + length, z + height], [0, -1, 0], [0, 0, -1], face(right, length, height, 0.45));
  onPlane(brush, [x, y, z + height], [1, 0, 0], [0, 1, 0], face(top, width, length, 0));
}
