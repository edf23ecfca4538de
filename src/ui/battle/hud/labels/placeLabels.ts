// Puts each label by its figure or its cell, clear of the others and of the screen's edge.
import { clamp } from '../../../../art/numbers';
import type { Point } from '../../../../art/projection';

const EDGE_PX = 18;
const BEARING_PX = { width: 30, mostSlide: 150 };
const TAG_HEIGHT_PX = 16;
/** In a crowd, a tag that would have to hang further than this from its fighter is left out. */
const MOST_SHOVE_PX = 3 * TAG_HEIGHT_PX;
/** A tag whose fighter is further than this beyond the screen is not laid out. */
const TAG_REACH_PX = 120;

export interface Label {
  anchor: 'foot' | 'edge' | 'beacon' | 'badge' | 'top';
  /** It is shown even while its place is in view. */
  always: boolean;
  /** Its place on the screen. */
  at?: Point;
  /** Of a tag or a badge, once it has been measured. */
  width?: number;
  height?: number;
}

export interface Screen {
  across: number;
  down: number;
  panels: readonly DOMRect[];
}

interface Box extends Point {
  width: number;
  height: number;
}

/** Moves a bearing along its edge, towards the middle, until it covers no other. Gives nothing if it would then point the wrong way. */
function slideClear(at: Point, axis: 'x' | 'y', others: Point[], middle: Point) {
  const { width, mostSlide } = BEARING_PX;
  const way = at[axis] > middle[axis] ? -1 : 1;
  const limit = at[axis] + way * mostSlide;
  const covers = ({ x, y }: Point) => (x - at.x) ** 2 + (y - at.y) ** 2 < (width - 1) ** 2;
  for (let other = others.find(covers); other; other = others.find(covers)) {
    at[axis] = other[axis] + way * width;
    if ((at[axis] - limit) * way > 0) return;
  }
  others.push(at);
  return at;
}

/** A box stands on its point. It rises above any that it would cover, and joins them. */
function stackClear(box: Box, others: Box[]) {
  const abreast = others.filter((other) => Math.abs(other.x - box.x) < (other.width + box.width) / 2);
  for (const other of abreast.sort((a, b) => b.y - a.y))
    if (box.y > other.y - other.height && box.y - box.height < other.y) box.y = other.y - other.height;
  others.push(box);
  return box;
}

export const inPixels = ({ x, y }: Point) => `${Math.round(x)}px ${Math.round(y)}px`;

/** The rectangle is the part of the screen that the panels leave clear. Tags are placed from `origin`. */
export function placeLabels<Placed extends Label>(
  labels: Iterable<Placed>,
  { top, bottom, left, right }: DOMRect,
  { panels, across, down }: Screen,
  origin: Point,
  restyle: (label: Placed, property: string, value: string) => void,
) {
  const tags: Box[] = [];
  const bearings: Point[] = [];
  const badges: Box[] = [];
  const isCovered = ({ x, y }: Point) =>
    panels.some((panel) => x > panel.left && x < panel.right && y > panel.top && y < panel.bottom);
  const heldWithin = ({ x, y }: Point, from: number, to: number) => ({
    x: clamp(x, from + EDGE_PX, to - EDGE_PX),
    y: clamp(y, top + EDGE_PX, bottom - EDGE_PX),
  });
  for (const label of labels) {
    const { anchor, width, height = 0 } = label;
    let { at } = label;
    if (!at) continue;
    const onScreen = at.x > 0 && at.x < across && at.y > top && at.y < down;
    if (anchor === 'edge' || anchor === 'beacon') {
      // It is of no use under a panel.
      const [from, to] = isCovered(heldWithin(at, 0, across)) ? [left, right] : [0, across];
      const held = heldWithin(at, from, to);
      const away = !onScreen || isCovered(at);
      const along = held.x === at.x ? 'x' : 'y';
      const clear = away && slideClear({ ...held }, along, bearings, { x: (from + to) / 2, y: (top + bottom) / 2 });
      const shown = clear || label.always || (away && anchor === 'beacon');
      restyle(label, 'display', shown ? '' : 'none');
      if (!shown) continue;
      if (anchor === 'beacon')
        restyle(label, '--heading', away ? `${Math.atan2(held.x - at.x, at.y - held.y)}rad` : '0rad');
      if (away) at = clear || held;
    } else if (anchor === 'badge' && width) {
      // The odds of a fighter who is out of view are in the panels.
      const shown = at.x > 0 && at.x < across && ((onScreen && !isCovered(at)) || at.y <= top);
      restyle(label, 'visibility', shown ? '' : 'hidden');
      if (shown) at = stackClear({ y: at.y, width, height, x: clamp(at.x, width / 2, across - width / 2) }, badges);
    } else if (anchor === 'foot') {
      const near = Math.max(-at.x, at.x - across, -at.y, at.y - down) < TAG_REACH_PX;
      restyle(label, 'content-visibility', near ? '' : 'hidden');
      if (near && width) {
        // Tags hang from the feet, so they stack downwards.
        const shove = Math.round(-stackClear({ x: at.x, y: -at.y, width, height: TAG_HEIGHT_PX }, tags).y - at.y);
        const strayed = shove > MOST_SHOVE_PX;
        if (strayed) tags.pop();
        else restyle(label, '--shove', `${shove}px`);
        restyle(label, 'visibility', strayed ? 'hidden' : '');
      }
      at = { x: at.x - origin.x, y: at.y - origin.y };
    }
    restyle(label, 'translate', inPixels(at));
  }
}
