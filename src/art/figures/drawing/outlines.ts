// Outlines for living things, written as the points that they pass through.
import type { Point } from '../../projection';

interface Knot extends Point {
  sharp?: boolean;
}
/** A point of a limb, with its radius there. */
export type Joint = Point & { radius: number };

const written = (x: number, y: number) => `${x.toFixed(1)},${y.toFixed(1)}`;

/** A closed Catmull-Rom curve. */
function curveThrough(knots: readonly Knot[]) {
  const knot = (index: number) => knots[(index + knots.length) % knots.length];
  const handle = (index: number, way: number) => {
    const [{ x, y, sharp }, before, after] = [knot(index), knot(index - 1), knot(index + 1)];
    const next = knot(index + way);
    // Scaled to its own span, so that a short one beside a long one does not loop.
    const span = Math.hypot(next.x - x, next.y - y) / 3;
    const pull = sharp ? 0 : (way * span) / (Math.hypot(after.x - before.x, after.y - before.y) || 1);
    return written(x + (after.x - before.x) * pull, y + (after.y - before.y) * pull);
  };
  const spans = knots.map(
    (_, at) => `C${handle(at, 1)} ${handle(at + 1, -1)} ${written(knot(at + 1).x, knot(at + 1).y)}`,
  );
  return `M${written(knots[0].x, knots[0].y)}${spans.join('')}Z`;
}

export const numbersIn = (point: string) => point.split(',').map(Number.parseFloat);

/** A rounded outline through `x,y x,y ...`, with a corner at any point that ends in `!`. */
export const blob = (points: string) =>
  curveThrough(
    points.split(' ').map((point) => {
      const [x, y] = numbersIn(point);
      return { x, y, sharp: point.endsWith('!') };
    }),
  );

/** The outline of a limb, a neck or a tail. */
export function limb(joints: readonly Joint[]) {
  const last = joints.length - 1;
  const beside = (index: number, ahead: number, across: number) => {
    const [from, to] = [joints[Math.max(0, index - 1)], joints[Math.min(last, index + 1)]];
    const { x, y, radius } = joints[index];
    const share = radius / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
    const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
    return { x: x + dx * ahead - dy * across, y: y + dy * ahead + dx * across };
  };
  const flank = (across: number) => joints.map((_, index) => beside(index, 0, across));
  const cap = (index: number, way: number) => [way, -way].map((side) => beside(index, way * 0.87, side * 0.5));
  return curveThrough([...cap(0, -1), ...flank(1), ...cap(last, 1), ...flank(-1).reverse()]);
}

/** A limb through `x,y,radius x,y,radius ...`. */
export const tube = (joints: string) =>
  limb(
    joints.split(' ').map((joint) => {
      const [x, y, radius] = numbersIn(joint);
      return { x, y, radius };
    }),
  );

export const jointed = (points: readonly Point[], radii: readonly number[]) =>
  limb(points.map(({ x, y }, index) => ({ x, y, radius: radii[index] })));
