import { effect } from '@preact/signals';
import { options } from 'preact';
import type { Bridge } from './context';

/**
 * In a long rush, laying the HUD out after every command would take longer than the commands do. It is drawn only at
 * the stage's glimpses until the rush is over.
 */
export function spareTheHud({ session, stage, everyFrame }: Bridge, ended: AbortSignal) {
  let held: (() => void) | undefined;
  function release() {
    if (held) queueMicrotask(held);
    held = undefined;
  }
  const hold = (draw: () => void) => {
    held = draw;
    if (!stage.blurred || !session.busy.peek()) release();
  };
  options.debounceRendering = hold;
  everyFrame.add(release);
  const stopListening = effect(() => void (session.busy.value || release()));
  ended.addEventListener('abort', () => {
    if (options.debounceRendering === hold) options.debounceRendering = undefined;
    stopListening();
    release();
  });
}
