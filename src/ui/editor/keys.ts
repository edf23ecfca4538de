import type { Signal } from '@preact/signals';
import { clamp } from '../../art/numbers';
import { unturned } from '../../art/turning';
import type { Workbench } from './context';
import { TOOLS } from './tools';

export const ZOOM_STEP = 1.35;
const STILL = { x: 0, y: 0 };
const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export function toggle(flag: Signal<boolean>) {
  flag.value = !flag.value;
}

/** Keys for the board itself, while it has focus. Enter begins a line or a box, and ends it. */
export function pointByKey({ drawing, hand, camera }: Workbench, event: KeyboardEvent) {
  const { width, height } = drawing.sketch.value.terrain;
  const arrow = ARROWS[event.key];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || [' ', 'Enter'].includes(event.key))) return;
  event.preventDefault();
  const from = hand.pointer.value ?? { x: width >> 1, y: height >> 1 };
  const quarter = camera.view.value === 'game' ? camera.quarter.value : 0;
  const step = unturned({ width: 0, height: 0 }, quarter, arrow ?? STILL);
  const to = { x: clamp(from.x + step.x, 0, width - 1), y: clamp(from.y + step.y, 0, height - 1) };
  hand.pointAt(to.x, to.y);
  camera.reveal(to, hand.storey.value);
  if (arrow && !(event.shiftKey && hand.tool.value === 'brush')) return;
  if (hand.stroke.value) return hand.release();
  hand.press();
  if (hand.tool.value !== 'line' && hand.tool.value !== 'rectangle') hand.release();
}

/** Keys for the whole editor. */
export function runShortcut({ drawing, hand, camera }: Workbench, event: KeyboardEvent) {
  // A field that is being typed in has an undo of its own.
  if (event.altKey || (event.target instanceof Element && event.target.closest('textarea, input, dialog'))) return;
  const climb = (step: number) => () => hand.goToStorey(hand.storey.value + step);
  const zoom = (factor: number) => () => camera.move(STILL, factor);
  const commands: Record<string, () => void> = {
    z: () => (event.shiftKey ? drawing.redo() : drawing.undo()),
    y: () => drawing.redo(),
  };
  const plain: Record<string, () => void> = {
    ...Object.fromEntries(TOOLS.map(({ id }, place) => [place + 1, () => hand.take(id)])),
    e: () => toggle(hand.erasing),
    m: () => toggle(hand.mirrored),
    v: () => camera.look(camera.view.value === 'game' ? 'plan' : 'game'),
    q: () => camera.turn(-1),
    r: () => camera.turn(1),
    '[': climb(-1),
    ']': climb(1),
    pagedown: climb(-1),
    pageup: climb(1),
    '+': zoom(ZOOM_STEP),
    '=': zoom(ZOOM_STEP),
    '-': zoom(1 / ZOOM_STEP),
    0: () => camera.fit(),
    escape() {
      hand.cancel();
      hand.lookout.value = undefined;
      hand.spotlight.value = undefined;
    },
  };
  const act = (event.ctrlKey || event.metaKey ? commands : plain)[event.key?.toLowerCase()];
  if (!act) return;
  event.preventDefault();
  act();
}
