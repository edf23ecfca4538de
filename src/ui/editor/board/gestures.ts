// One finger or the left button uses the tool. Two fingers, the other buttons and the wheel move the view.
import type { Point } from '../../../art/projection';
import { NOWHERE } from '../../../board/terrain';
import type { Workbench } from '../context';

const WHEEL_ZOOM = 1.0015;

export function listenToGestures(board: HTMLElement, { hand, camera }: Workbench, signal: AbortSignal) {
  const down = new Map<number, Point>();
  let moving = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => board.addEventListener(type, listener, { signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent) => {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const aim = (event: MouseEvent) => {
    const { x, y } = camera.placeUnder(pointOf(event), hand.storey.value);
    hand.pointAt(x, y);
  };
  const grip = () => {
    const [first, second = first] = down.values();
    const span = Math.hypot(first.x - second.x, first.y - second.y) || 1;
    return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span };
  };

  on('pointerdown', (event) => {
    board.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    hand.cancel();
    aim(event);
    moving = down.size > 1 || event.button !== 0 || hand.tool.value === 'pan' || hand.cursor.value === NOWHERE;
    if (!moving) hand.press(event.shiftKey);
  });
  on('pointermove', (event) => {
    if (!down.has(event.pointerId)) return aim(event);
    const before = grip();
    down.set(event.pointerId, pointOf(event));
    if (!moving) return aim(event);
    const after = grip();
    camera.move({ x: after.x - before.x, y: after.y - before.y }, after.span / before.span, after);
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    on(type, ({ pointerId }) => {
      if (!down.delete(pointerId)) return;
      if (type === 'pointerup') hand.release();
      hand.cancel();
    });
  on('wheel', (event) => {
    event.preventDefault();
    camera.move({ x: 0, y: 0 }, WHEEL_ZOOM ** -event.deltaY, pointOf(event));
  });
  on('contextmenu', (event) => event.preventDefault());
}
