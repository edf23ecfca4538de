import type { Point } from '../../../art/projection';

/** The matrix that does what a projection of one flat plane does. */
export function projectionOf(at: (x: number, y: number) => Point) {
  const [{ x, y }, across, down] = [at(0, 0), at(1, 0), at(0, 1)];
  return new DOMMatrix([across.x - x, across.y - y, down.x - x, down.y - y, x, y]);
}
