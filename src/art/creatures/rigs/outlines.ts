// Outlines for living things, written as the points that they pass through.
import type { Paint } from '../../figures/drawing/colours';
import { at, cel, flat, group, repeat, shine } from '../../figures/drawing/parts';
import { oval } from '../../paint';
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

const numbersIn = (point: string) => point.split(',').map(Number.parseFloat);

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

/** A horn, a claw or a quill. It points up before it is turned, and hooks clockwise unless `width` is negative. */
export const horn = (x: number, y: number, degrees: number, length: number, width = 4.5, paint: Paint = 'bone') =>
  at(
    x,
    y,
    degrees,
    cel(
      `M${-width},2Q${-width * 1.2},${-length * 0.6} ${width * 1.1},${-length}Q${width * 0.3},${-length * 0.45} ${width},2Z`,
      paint,
      length > 24 ? 3 : 2,
    ),
  );

/** Teeth along a jaw, pointing down for a positive `length`. */
export const fangs = (x: number, y: number, count: number, gap: number, length: number, paint: Paint = 'white') =>
  repeat(count, (tooth) =>
    flat(
      `M${x + tooth * gap},${y}l${gap / 2},${length * (tooth % 2 ? 0.7 : 1)}L${x + (tooth + 1) * gap},${y}Z`,
      paint,
      1.2,
    ),
  );

/** A slanted, glowing eye under a scowl. */
export const glare = (x: number, y: number, size = 1) =>
  at(
    x,
    y,
    0,
    group(
      flat('M-9,-7L9,-1L7,4Q-4,8 -8,0Z', 'ink'),
      flat('M-5.5,-3L6,1Q-2,6 -5.5,-3Z', 'eye'),
      flat(oval(0.6, 0.6, 1, 2.2), 'ink'),
      shine(0, 0, 12, 'eye'),
    ),
    size,
  );

/** Marks on a hide, each `x,y,radius`. */
export const spots = (marks: string, paint: Paint, inkWidth = 0) =>
  flat(
    marks
      .split(' ')
      .map((mark) => {
        const [x, y, radius] = numbersIn(mark);
        return oval(x, y, radius, radius * 0.8);
      })
      .join(''),
    paint,
    inkWidth,
  );

/** Tapering stripes that hang from a line. */
export const stripes = (x: number, y: number, count: number, gap: number, length: number, paint: Paint = 'peltLine') =>
  repeat(count, (stripe) =>
    flat(
      `M${x + stripe * gap},${y}q${-gap * 0.2},${length * 0.6} ${gap * 0.15},${length * (stripe % 2 ? 0.8 : 1)}q0,${-length * 0.5} ${gap * 0.4},${-length}Z`,
      paint,
    ),
  );
