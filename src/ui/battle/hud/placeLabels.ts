// Puts each label by its figure or its cell, clear of the others and of the screen's edge.
import { clamp } from '../../../art/numbers';
import type { Point } from '../../../art/projection';
import type { Gallery } from '../context';

const EDGE_PX = 18;
const BEARING_PX = { width: 30, step: 3, mostSlide: 150 };
const TAG_HEIGHT_PX = 16;
const TAG_SLANT_PX = 6;
/** In the picture's own pixels. */
const BEACON_HEIGHT = 60;
const BADGE_GAP_PX = 3;

interface Box extends Point {
  width: number;
  height: number;
}

/** Moves a bearing along its edge, towards the middle, until it covers no other or would point the wrong way. */
function slideClear(at: Point, others: readonly Point[], middle: Point) {
  const axis = Math.abs(at.x - middle.x) >= middle.x - EDGE_PX ? 'y' : 'x';
  const { width, step, mostSlide } = BEARING_PX;
  const way = at[axis] > middle[axis] ? -1 : 1;
  const covers = ({ x, y }: Point) => Math.hypot(x - at.x, y - at.y) < width;
  for (let slid = 0; slid < mostSlide && others.some(covers); slid += step) at[axis] += way * step;
  return at;
}

/** A box stands on its point. It rises above any that it would cover, and joins them. */
function stackClear(box: Box, others: Box[]) {
  for (const other of others.toSorted((a, b) => b.y - a.y)) {
    const abreast = Math.abs(other.x - box.x) < (other.width + box.width) / 2;
    if (abreast && box.y > other.y - other.height && box.y - box.height < other.y) box.y = other.y - other.height;
  }
  others.push(box);
  return box;
}

function anchorOf({ stage }: Gallery, { fighter, anchor, at }: DOMStringMap) {
  if (at) {
    const { x, y } = stage.view.pointIn(Number(at));
    return { x, y: y - BEACON_HEIGHT };
  }
  // After a seek or a rewind, a label may outlast its figure by a frame.
  if (stage.scenery.troupe.figures[Number(fighter)])
    return stage.pointOf(Number(fighter), anchor === 'top' || anchor === 'badge' ? 'top' : 'foot');
}

export function placeLabels(layer: HTMLElement, gallery: Gallery) {
  const { rig } = gallery.stage;
  const { top, bottom, left, right } = gallery.window.value;
  const tags: Box[] = [];
  const bearings: Point[] = [];
  const badges: Box[] = [];
  // Measured before anything is moved, so that the page is laid out once at most.
  const sizes = new Map(
    Array.from(layer.querySelectorAll<HTMLElement>('.badge'), ({ parentElement, offsetWidth, offsetTop }) => [
      parentElement,
      { width: offsetWidth + BADGE_GAP_PX, height: -offsetTop - BADGE_GAP_PX },
    ]),
  );
  const widths = new Map(
    Array.from(layer.querySelectorAll<HTMLElement>('.tag'), (tag) => [
      tag.parentElement,
      tag.offsetWidth - TAG_SLANT_PX,
    ]),
  );
  // The odds panel is left out, since it comes and goes with the pointer.
  const panels = layer.querySelector('.badge, .beacon')
    ? Array.from(document.querySelectorAll('.goal, .tools, .card, .log, .dock .actions'), (panel) =>
        panel.getBoundingClientRect(),
      )
    : [];
  const isCovered = ({ x, y }: Point) =>
    panels.some((panel) => x > panel.left && x < panel.right && y > panel.top && y < panel.bottom);
  const heldWithin = ({ x, y }: Point, from: number, to: number) => ({
    x: clamp(x, from + EDGE_PX, to - EDGE_PX),
    y: clamp(y, top + EDGE_PX, bottom - EDGE_PX),
  });
  layer.style.setProperty('--zoom', rig.zoom.toFixed(4));
  for (const label of layer.querySelectorAll<HTMLElement>('[data-anchor]')) {
    const { anchor } = label.dataset;
    const point = anchorOf(gallery, label.dataset);
    if (!point) continue;
    let at = rig.toScreen(point);
    const onScreen = at.x > 0 && at.x < innerWidth && at.y > top && at.y < innerHeight;
    const size = sizes.get(label);
    const inView = onScreen && !isCovered(at);
    if (anchor === 'edge' || anchor === 'beacon') {
      // A beacon is of no use under a panel.
      const [from, to] =
        anchor === 'beacon' && isCovered(heldWithin(at, 0, innerWidth)) ? [left, right] : [0, innerWidth];
      const held = heldWithin(at, from, to);
      const away = anchor === 'edge' ? !onScreen : !inView;
      label.hidden = !away && !('always' in label.dataset);
      if (anchor === 'beacon')
        label.style.setProperty('--heading', away ? `${Math.atan2(held.x - at.x, at.y - held.y)}rad` : '0rad');
      if (away) at = held;
      if (away) bearings.push(slideClear(at, bearings, { x: (from + to) / 2, y: (top + bottom) / 2 }));
    } else if (size) {
      // The odds of a fighter who is out of view are in the panels.
      const shown = at.x > 0 && at.x < innerWidth && (inView || at.y <= top);
      label.style.visibility = shown ? '' : 'hidden';
      if (shown)
        at = stackClear({ ...at, ...size, x: clamp(at.x, size.width / 2, innerWidth - size.width / 2) }, badges);
    }
    label.style.translate = `${Math.round(at.x)}px ${Math.round(at.y)}px`;
    const width = widths.get(label);
    if (!width) continue;
    // Tags hang from the feet, so they stack downwards.
    const { y } = stackClear({ x: at.x, y: -at.y, width, height: TAG_HEIGHT_PX }, tags);
    label.style.setProperty('--shove', `${-y - at.y}px`);
  }
}
