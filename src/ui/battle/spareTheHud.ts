import { effect } from '@preact/signals';
import { options } from 'preact';
import type { Bridge } from './context';

let spared: Bridge | undefined;
let held: (() => void) | undefined;

function release() {
  if (held) queueMicrotask(held);
  held = undefined;
}

/** Preact keeps this for good, so it must not close over a battle. */
function hold(draw: () => void) {
  held = draw;
  if (!spared?.stage.blurred || !spared.session.busy.peek()) release();
}

/**
 * In a long rush, laying the HUD out after every command would take longer than the commands do. It is drawn only at
 * the stage's glimpses until the rush is over.
 */
export function spareTheHud(bridge: Bridge, ended: AbortSignal) {
  spared = bridge;
  options.debounceRendering = hold;
  bridge.everyFrame.add(release);
  const stopListening = effect(() => void (bridge.session.busy.value || release()));
  ended.addEventListener('abort', () => {
    if (spared === bridge) spared = undefined;
    stopListening();
    release();
  });
}
