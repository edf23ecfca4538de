import { clamp, lerp } from '../../numbers';
import type { Point } from '../../projection';
import { distance, type Skeleton } from './skeleton';

function distanceToBone(point: Point, from: Point, to: Point) {
  const along = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / distance(from, to) ** 2;
  const nearest = clamp(along);
  return distance(point, { x: lerp(from.x, to.x, nearest), y: lerp(from.y, to.y, nearest) });
}

/** Whether a point in figure units is on the head, trunk, shoulders or legs. Forearms and weapons do not count. */
export function touchesBody({ head, chest, hips, arms, legs, girth }: Skeleton, point: Point) {
  const within = (radius: number, from: Point, to: Point) => distanceToBone(point, from, to) <= radius * girth;
  return (
    distance(point, head) <= 34 ||
    within(28, hips, chest) ||
    arms.some(({ root, joint }) => within(15, root, joint)) ||
    legs.some(({ root, joint, end }) => within(19, root, joint) || within(19, joint, end))
  );
}
