import type { Point } from '../../art/projection';

export const polar = ({ x, y }: Point, angle: number, reach: number): Point => ({
  x: x + Math.cos(angle) * reach,
  y: y + Math.sin(angle) * reach,
});
export const headingOf = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);
