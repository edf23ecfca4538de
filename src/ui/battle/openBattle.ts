import { effect, signal } from '@preact/signals';
import { LocalHost } from '../../match/LocalHost';
import { calm } from '../settings';
import type { Bridge } from './context';
import { followIntent, followPortrait, frameOpening } from './followPlayer';
import { Helm } from './Helm';
import { listenToBoard } from './input/boardInput';
import { handleKey } from './input/keys';
import { Session } from './Session';
import { Skipping } from './Skipping';
import { openTutor } from './tutor/Tutor';

/** Wires a saved battle, its board and its controls together. Whatever it opens is closed when `ended` fires. */
export async function openBattle(id: string, parent: HTMLElement, ended: AbortSignal): Promise<Bridge> {
  const onEnd = (close: () => void) => (ended.aborted ? close() : ended.addEventListener('abort', close));
  const [local, { openStage }] = await Promise.all([LocalHost.open(id), import('../../scenes/openStage')]);
  const { setup, ...news } = await local.join();
  const tutor = openTutor(local, setup);
  const session = new Session(tutor?.host ?? local, setup, news);
  const helm = new Helm(session);
  onEnd(() => session.close());

  const { stage, canvas, close } = await openStage(parent, setup, session.world.value);
  onEnd(close);
  const bridge: Bridge = {
    session,
    helm,
    skipping: new Skipping(session),
    stage,
    tutor,
    everyFrame: new Set(),
    window: signal(parent.getBoundingClientRect()),
    topStorey: signal(session.world.value.terrain.storeys - 1),
    logOpen: signal(false),
    dialog: signal(null),
  };
  ended.throwIfAborted();
  session.attach(stage);
  frameOpening(bridge);
  await stage.ready;
  ended.throwIfAborted();

  // The camera frames the opening again once the HUD has measured its window.
  const unmeasured = bridge.window.peek();
  const effects = [
    () => stage.showOverlay(helm.guidance.value.overlay),
    () => {
      if (bridge.window.value !== unmeasured) stage.rig.setWindow(bridge.window.value);
    },
    () => stage.setCutaway(bridge.topStorey.value),
    () => stage.setHover({ ...helm.hover.value, fighter: helm.hover.value.fighter ?? helm.inspected.value }),
    () => {
      stage.pacer.calm = calm.value;
    },
    () => {
      const open = bridge.dialog.value !== null;
      queueMicrotask(() => session.pause(open));
    },
    () => followIntent(bridge),
    () => followPortrait(bridge),
  ];
  for (const run of effects) onEnd(effect(run));
  stage.onFrame = () => {
    for (const follow of bridge.everyFrame) follow();
  };
  listenToBoard(canvas, bridge);
  addEventListener('keydown', (event) => handleKey(bridge, event), { signal: ended });
  parent.focus();
  session.begin();
  return bridge;
}
