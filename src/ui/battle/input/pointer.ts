// Turns raw pointer events on the board into drags, pinches, clicks, taps and long presses.
import type { Point } from '../../../art/projection';
import type { CameraRig } from '../../../scenes/camera/CameraRig';
import { LONG_PRESS_MS, SLOP_PX } from '../../common/touch';

const MOUSE_SLOP_PX = 6;
const ZOOM_PER_WHEEL_PX = 0.0012;

export interface PointerListener {
  /** Where the mouse is; undefined when it has left the board. */
  point(at: Point | undefined): void;
  click(): void;
  rightClick(): void;
  tap(at: Point): void;
  hold(at: Point): void;
}

const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function listenToPointer(canvas: HTMLCanvasElement, rig: CameraRig, listener: PointerListener) {
  const presses = new Map<number, Point>();
  /** A press that has travelled, been held or been joined by another is no longer a click. */
  let spent = false;
  let holding: ReturnType<typeof setTimeout> | undefined;

  const spend = () => {
    spent = true;
    clearTimeout(holding);
  };

  const lift = ({ pointerId }: PointerEvent) => {
    presses.delete(pointerId);
    rig.gripped = presses.size > 0;
    clearTimeout(holding);
  };

  canvas.onpointerdown = (event) => {
    const at = pointOf(event);
    presses.set(event.pointerId, at);
    canvas.setPointerCapture(event.pointerId);
    rig.gripped = true;
    if (presses.size > 1) return spend();
    spent = false;
    if (event.pointerType === 'mouse') return;
    holding = setTimeout(() => {
      spend();
      listener.hold(at);
    }, LONG_PRESS_MS);
  };

  canvas.onpointermove = (event) => {
    const [at, last] = [pointOf(event), presses.get(event.pointerId)];
    const mouse = event.pointerType === 'mouse';
    if (!last) return mouse ? listener.point(at) : undefined;
    if (!spent && gap(at, last) < (mouse ? MOUSE_SLOP_PX : SLOP_PX)) return;
    spend();
    presses.set(event.pointerId, at);
    const other = [...presses.values()].find((press) => press !== at);
    // Each finger of a pinch moves its middle by half.
    const share = other ? 0.5 : 1;
    rig.dragBy({ x: (at.x - last.x) * share, y: (at.y - last.y) * share });
    if (other)
      rig.zoomBy(gap(at, other) / Math.max(1, gap(last, other)), { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 });
  };

  canvas.onpointerup = (event) => {
    const start = presses.get(event.pointerId);
    const clicked = start && !spent;
    lift(event);
    if (event.pointerType !== 'mouse') return clicked ? listener.tap(start) : undefined;
    listener.point(pointOf(event));
    if (clicked && event.button === 0) listener.click();
    if (clicked && event.button === 2) listener.rightClick();
  };

  canvas.onpointercancel = (event) => {
    lift(event);
    spend();
  };
  canvas.onpointerleave = ({ pointerType }) => pointerType === 'mouse' && listener.point(undefined);
  canvas.oncontextmenu = (event) => event.preventDefault();
  // The click that follows a tap would land on whatever panel the tap has just opened.
  canvas.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      rig.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PX), pointOf(event));
    },
    { passive: false },
  );
}
