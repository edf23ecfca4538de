import { effect, signal } from '@preact/signals';
import { LocalHost } from '../../match/LocalHost';
import { returnToDesk } from '../fairness/DeskDoor';
import { Coach } from './coach/Coach';
import type { Bridge } from './context';
import { Desk } from './desk/Desk';
import { keepDrafts } from './desk/keepDrafts';
import { followIntent, followPortrait } from './followPlayer';
import { Helm } from './Helm';
import { listenToBoard } from './input/boardInput';
import { handleKey } from './input/keys';
import { onEnd, openBoard } from './openBoard';
import { Session } from './Session';
import { Skipping } from './Skipping';
import { openTutor } from './tutor/Tutor';

/** Wires a saved battle, its board and its controls together. Whatever it opens is closed when `ended` fires. */
export async function openBattle(id: string, parent: HTMLElement, ended: AbortSignal): Promise<Bridge> {
  // The board's code is fetched while the battle is read.
  const [local] = await Promise.all([LocalHost.open(id), import('../../scenes/openStage')]);
  const { setup, ...news } = await local.join();
  const tutor = openTutor(local, setup);
  const session = new Session(tutor?.host ?? local, setup, news);
  const helm = new Helm(session);
  const desk = tutor ? undefined : new Desk(session, local, helm, (await local.wholeRecord()).postbag);
  if (desk) onEnd(ended, keepDrafts(id, desk));
  returnToDesk(id, desk);
  const coach = tutor ? undefined : new Coach(session, helm);
  onEnd(ended, () => coach?.close());
  session.deputy = desk?.clerk;
  const { gallery, canvas } = await openBoard(parent, session, helm, ended);
  const bridge: Bridge = {
    ...gallery,
    session,
    helm,
    skipping: new Skipping(session),
    tutor,
    coach,
    desk,
    chair: local,
    dialog: signal(null),
  };
  const effects = [
    () => bridge.stage.showOverlay(desk?.preview.value ?? coach?.overlay.value ?? helm.guidance.value.overlay),
    () => {
      const open = bridge.dialog.value !== null;
      queueMicrotask(() => session.pause(open));
    },
    () => followIntent(bridge),
    () => followPortrait(bridge),
  ];
  for (const run of effects) onEnd(ended, effect(run));
  listenToBoard(canvas, bridge);
  addEventListener('keydown', (event) => handleKey(bridge, event), { signal: ended });
  session.begin();
  return bridge;
}
