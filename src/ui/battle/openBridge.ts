import { effect, signal } from '@preact/signals';
import type { Bridge } from './context';
import { followIntent, followPortrait } from './followPlayer';
import { hirePainter } from './hirePainter';
import { listenToBoard } from './input/boardInput';
import { handleKey } from './input/keys';
import { onEnd, openBoard } from './openBoard';
import { Skipping } from './Skipping';
import { spareTheHud } from './spareTheHud';

type Crew = Pick<Bridge, 'session' | 'helm' | 'tutor' | 'coach' | 'desk' | 'usher' | 'trainer' | 'chair'>;

/** Wires a session, its board and its controls together. Whatever it opens is closed when `ended` fires. */
export async function openBridge(crew: Crew, parent: HTMLElement, ended: AbortSignal): Promise<Bridge> {
  const { session, helm, coach, desk } = crew;
  onEnd(ended, () => coach?.close());
  onEnd(ended, () => helm.scout.close());
  session.prepareTurn = (table) => helm.scout.prepareTurn(table);
  session.prepareResult = () => helm.scout.prepareDebrief(session.roll, session.setup, session.events);
  const { gallery, canvas } = await openBoard(parent, session, helm, ended);
  const bridge: Bridge = { ...gallery, ...crew, skipping: new Skipping(session), dialog: signal(null) };
  const effects = [
    () => bridge.stage.showOverlay(desk?.preview.value ?? coach?.overlay.value ?? helm.guidance.value.overlay),
    () => {
      const open = bridge.dialog.value !== null || Boolean(desk?.asking.value);
      queueMicrotask(() => session.pause(open));
    },
    helm.scoutAhead,
    () => followIntent(bridge),
    () => followPortrait(bridge),
  ];
  for (const run of effects) onEnd(ended, effect(run));
  crew.usher?.takePost(bridge);
  listenToBoard(canvas, bridge);
  addEventListener('keydown', (event) => handleKey(bridge, event), { signal: ended });
  hirePainter(bridge, ended);
  spareTheHud(bridge, ended);
  // A finished battle's debrief is wanted sooner than a worker could load.
  if (!session.roll.result) helm.scout.hire(session.roll);
  session.begin();
  return bridge;
}
