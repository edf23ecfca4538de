// Points and rectangles on a plane, where y is down.
import { lerp, radians } from './numbers';
import type { Point } from './projection';

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);
/** In radians. */
export const headingOf = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);
/** In degrees. */
export const angleBetween = (from: Point, to: Point) => (headingOf(from, to) * 180) / Math.PI;

export const raised = ({ x, y }: Point, height: number): Point => ({ x, y: y - height });

export const beside = ({ x, y }: Point, across: number, down = 0): Point => ({ x: x + across, y: y + down });

export const along = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

export const polar = ({ x, y }: Point, angle: number, reach: number): Point => ({
  x: x + Math.cos(angle) * reach,
  y: y + Math.sin(angle) * reach,
});

/** A point on a ring that lies level. */
export const around = (centre: Point, angle: number, radius: number) =>
  beside(centre, Math.cos(angle) * radius, (Math.sin(angle) * radius) / 2);

/** The point at (x, y) in a space turned about `origin`. */
export function offset(origin: Point, degrees: number, x: number, y: number): Point {
  const cos = Math.cos(radians(degrees));
  const sin = Math.sin(radians(degrees));
  return { x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos };
}

/** A rectangle of the picture. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const middleOf = ({ left, top, right, bottom }: Bounds): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

export const areaOf = ({ left, top, right, bottom }: Bounds) => (right - left) * (bottom - top);

export const overlap = (first: Bounds, second: Bounds) =>
  first.left < second.right && second.left < first.right && first.top < second.bottom && second.top < first.bottom;

export const isWithin = ({ left, top, right, bottom }: Bounds, { x, y }: Point, margin: number) =>
  x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
