// Where the camera should be, as plain geometry.
import type { Bounds } from '../../art/geometry';
import { clamp } from '../../art/numbers';
import { type Point, project, STOREY_PX, TILE_HEIGHT, unproject } from '../../art/projection';
import { turnedSize } from '../../art/turning';
import type { Terrain } from '../../board/terrain';

/** A point of the picture at the middle of the window, and a zoom. */
export interface Shot {
  middle: Point;
  zoom: number;
}

export const ZOOM = { least: 0.2, most: 1.6 };
/** From a fighter's chest to beyond its body, in pixels of the picture. */
const FIGURE = { x: 50, y: 62 };
/** Screen pixels for the labels around it. */
const LABEL_PX = 14;
/** When the camera must move, it brings its subjects within this share of the window, so that it can then rest. */
const COMFORT = 0.4;
/** A widened view is not narrowed for less than this, or it would pump from one target to the next. */
const WORTH_NARROWING = 1.3;

const AXES = ['x', 'y'] as const;
const halfOf = ({ left, top, right, bottom }: Bounds): Point => ({
  x: Math.max(1, (right - left) / 2 - LABEL_PX),
  y: Math.max(1, (bottom - top) / 2 - LABEL_PX),
});

function extentOf(points: readonly Point[], axis: keyof Point) {
  const places = points.map((point) => point[axis]);
  return [Math.min(...places) - FIGURE[axis], Math.max(...places) + FIGURE[axis]];
}

/** The nearest point that is over the board, or over a fighter on its top storey. */
export function overBoard(terrain: Terrain, quarter: number, point: Point): Point {
  const { width, height } = turnedSize(terrain, quarter);
  const rise = ((terrain.storeys - 1) * STOREY_PX + FIGURE.y) / TILE_HEIGHT;
  const { x, y } = unproject(point, 0);
  return project({ x: clamp(x, -rise, width), y: clamp(y, -rise, height), storey: 0 });
}

function isClear(points: readonly Point[], window: Bounds, { middle, zoom }: Shot) {
  const half = halfOf(window);
  return AXES.every((axis) =>
    extentOf(points, axis).every((end) => Math.abs(end - middle[axis]) * zoom <= half[axis] + 0.5),
  );
}

/** The nearest middle that has the points in the window. If they cannot all fit, the last of them does. */
export function middleShowing(points: readonly Point[], window: Bounds, shot: Shot): Point {
  if (isClear(points, window, shot)) return shot.middle;
  const [x, y] = AXES.map((axis) => {
    const half = halfOf(window)[axis] / shot.zoom;
    const [low, high] = extentOf(points, axis);
    const reach = Math.max(half * COMFORT, (high - low) / 2);
    const spare = Math.max(0, half - FIGURE[axis]);
    const last = points[points.length - 1][axis];
    return clamp(clamp(shot.middle[axis], high - reach, low + reach), last - spare, last + spare);
  });
  return { x, y };
}

/** The shot that shows the points with the least change, at the player's own zoom unless they need a wider one. */
export function shotShowing(points: readonly Point[], window: Bounds, shot: Shot, chosenZoom: number): Shot {
  const fits = AXES.map((axis) => {
    const [low, high] = extentOf(points, axis);
    return (halfOf(window)[axis] * 2) / (high - low);
  });
  const zoom = points.length > 1 ? clamp(Math.min(...fits), ZOOM.least, chosenZoom) : chosenZoom;
  if (zoom < chosenZoom && zoom < shot.zoom * WORTH_NARROWING && isClear(points, window, shot)) return shot;
  return { middle: middleShowing(points, window, { middle: shot.middle, zoom }), zoom };
}
