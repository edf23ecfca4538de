// A vehicle is a heap of convex solids, so that one description serves all eight headings.
// Vehicle space: `f` is forwards, `s` is to the right and `z` is up, in figure units.
import type { Paint } from '../../figures/drawing/colours';
import { cel, GRIME, group, NOTHING, type Part, repainted, stroke } from '../../figures/drawing/parts';
import { radians, TAU } from '../../numbers';
import { scoped, tone } from '../../paint';
import type { Point } from '../../projection';

export type Vertex = readonly [f: number, s: number, z: number];
export type Extent = readonly (readonly [least: number, most: number])[];

/** A side view, pushed out across the vehicle. */
export interface Solid {
  /** As `f,z` clockwise, seen from the right. */
  profile: readonly (readonly [f: number, z: number])[];
  across: readonly [left: number, right: number];
  paint: Paint;
  /** How far each side leans in by the top. */
  tumble?: number;
  /** Drawn on both sides, at (f, -z). */
  side?: Part;
  /** Drawn on the face after each point of the profile, with x across from the middle and y along the edge. */
  faces?: Partial<Record<number, Part>>;
  /** Its faces run together, as a tyre's do. */
  smooth?: boolean;
}

const LIST_DEGREES = 7;
const SIZE = 1.12;

/** `list` tips it on to one corner, from 0 to 1. */
export function cameraOf(heading: number, list: number) {
  const [cos, sin] = [Math.cos((heading * TAU) / 8), Math.sin((heading * TAU) / 8)];
  const tip = radians(list * LIST_DEGREES);
  return {
    /** Which way along each axis is towards the viewer. */
    towards: [cos + sin, cos - sin, 1].map((share) => Math.sign(Math.round(share * 10))),
    see([f, s, z]: Vertex): Point {
      const [x, y] = [f * cos - s * sin, f * sin + s * cos];
      const height = z - (f * 0.6 + s * 1.4) * tip - list * 12;
      return { x: (x - y) * Math.SQRT1_2 * SIZE, y: (((x + y) * Math.SQRT1_2) / 2 - height * 0.9) * SIZE };
    },
  };
}
export type Camera = ReturnType<typeof cameraOf>;

const spanOf = (values: number[]) => [Math.min(...values), Math.max(...values)] as const;
export const extentOf = ({ profile, across }: Solid): Extent => [
  spanOf(profile.map(([f]) => f)),
  across,
  spanOf(profile.map(([, z]) => z)),
];

/** 1 if `a` can hide `b`, -1 if it can be hidden by it, 0 if neither, and undefined if they meet. */
export function precedence(a: Extent, b: Extent, { towards }: Camera) {
  const parted = towards.flatMap((way, axis) =>
    a[axis][0] >= b[axis][1] ? [way] : a[axis][1] <= b[axis][0] ? [-way] : [],
  );
  if (!parted.length) return undefined;
  return parted.every((way) => way === parted[0]) ? parted[0] : 0;
}

/** Of two that meet, the later in the list goes on top. */
export function backToFront(solids: readonly Solid[], camera: Camera) {
  const extents = solids.map(extentOf);
  const [seen, sorted] = [new Set<number>(), [] as Solid[]];
  const visit = (index: number) => {
    if (seen.has(index)) return;
    seen.add(index);
    for (const other of solids.keys())
      if ((precedence(extents[index], extents[other], camera) ?? index - other) > 0) visit(other);
    sorted.push(solids[index]);
  };
  for (const index of solids.keys()) visit(index);
  return sorted;
}

const polygon = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join('L')}Z`;
const areaOf = (points: readonly Point[]) =>
  points.reduce((sum, { x, y }, index) => {
    const next = points[(index + 1) % points.length];
    return sum + x * next.y - next.x * y;
  }, 0);

/** Draws in the plane whose origin, (1, 0) and (0, 1) are seen at three points. */
const onPlane =
  ([origin, across, down]: Point[], part: Part = NOTHING): Part =>
  (brush, colours) =>
    scoped(brush, () => {
      brush.transform(
        across.x - origin.x,
        across.y - origin.y,
        down.x - origin.x,
        down.y - origin.y,
        origin.x,
        origin.y,
      );
      part(brush, colours);
    });

export function drawSolid(solid: Solid, { see }: Camera): Part {
  const { profile, across, paint, tumble = 0, side, faces = {}, smooth } = solid;
  const [, , [foot, top]] = extentOf(solid);
  const middle = (across[0] + across[1]) / 2;
  const onSide = (right: number, f: number, z: number) =>
    see([f, across[right] + ((right ? -tumble : tumble) * (z - foot)) / (top - foot), z]);
  const rims = [0, 1].map((right) => profile.map(([f, z]) => onSide(right, f, z)));
  const face = (points: Point[], light: number, decal: Part) =>
    areaOf(points) > 8
      ? repainted(
          (colours) => ({ [paint]: tone(colours[paint], light) }),
          cel(polygon(points), paint, 3.2, group(decal, GRIME)),
        )
      : NOTHING;
  /** The light is above and to the right. */
  const lightOn = (normal: Vertex) => {
    const [from, to] = [see([0, 0, 0]), see(normal)];
    return -0.2 + normal[2] * 0.3 + (to.x - from.x) * 0.16;
  };
  const edges = profile.map(([f, z], index) => {
    const next = (index + 1) % profile.length;
    const length = Math.hypot(profile[next][0] - f, profile[next][1] - z);
    const [df, dz] = [(profile[next][0] - f) / length, (profile[next][1] - z) / length];
    const points = [rims[0][index], rims[0][next], rims[1][next], rims[1][index]];
    const plane = [see([f, middle, z]), see([f, middle + 1, z]), see([f + df, middle, z + dz])];
    return { points, part: face(points, lightOn([-dz, 0, df]), onPlane(plane, faces[index])) };
  });
  const band = edges
    .filter(({ points }) => areaOf(points) > 0)
    .map(({ points }) => polygon(points))
    .join('');
  return group(
    smooth ? group(cel(band, paint, 0), stroke(band, 'ink', 0.9)) : group(...edges.map(({ part }) => part)),
    ...[0, 1].map((right) =>
      face(
        right ? rims[1] : rims[0].toReversed(),
        lightOn([0, right ? 1 : -1, 0]),
        onPlane([onSide(right, 0, 0), onSide(right, 1, 0), onSide(right, 0, -1)], side),
      ),
    ),
  );
}
