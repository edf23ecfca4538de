import type { Point } from '../../../art/projection';
import type { CameraRig } from '../../../scenes/CameraRig';

const DRAG_FROM_PX = 6;
const ZOOM_PER_WHEEL_PX = 0.0012;

export interface PointerListener {
  /** Undefined when the pointer has left the board. */
  point(at: Point | undefined): void;
  click(): void;
  cancel(): void;
}

/** Any button drags the board; a press that does not travel is a click. */
export function listenToPointer(canvas: HTMLCanvasElement, rig: CameraRig, listener: PointerListener) {
  let press: { last: Point; dragging: boolean } | undefined;
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

  canvas.onpointerdown = (event) => {
    press = { last: pointOf(event), dragging: false };
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const at = pointOf(event);
    if (!press) return listener.point(at);
    const travel = { x: at.x - press.last.x, y: at.y - press.last.y };
    if (!press.dragging && Math.hypot(travel.x, travel.y) < DRAG_FROM_PX) return;
    press = { last: at, dragging: true };
    rig.dragBy(travel);
  };
  canvas.onpointerup = (event) => {
    const clicked = press && !press.dragging;
    press = undefined;
    listener.point(pointOf(event));
    if (clicked && event.button === 0) listener.click();
    if (clicked && event.button === 2) listener.cancel();
  };
  canvas.onpointercancel = () => {
    press = undefined;
  };
  canvas.onpointerleave = () => listener.point(undefined);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      rig.zoomBy(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PX), pointOf(event));
    },
    { passive: false },
  );
}
