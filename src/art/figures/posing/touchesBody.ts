import { along, distance } from '../../geometry';
import { clamp } from '../../numbers';
import type { Point } from '../../projection';
import type { Skeleton } from './skeleton';

function distanceToBone(point: Point, from: Point, to: Point) {
  const share = ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / distance(from, to) ** 2;
  return distance(point, along(from, to, clamp(share)));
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
