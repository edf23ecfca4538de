import { effect, signal } from '@preact/signals';
import { forgetFolds } from '../../rules/sequence/foldSequence';
import { paintPortraitsUntil } from '../common/portraits';
import { calm } from '../settings';
import type { Gallery } from './context';
import { frameOpening } from './followPlayer';
import type { Gaze } from './Gaze';
import type { Playback } from './Playback';
import { watchPicture } from './watchPicture';

/** About as many as the initiative strip shows. */
const FIRST_PORTRAITS = 14;

function firstInOrder({ roll: { order, turn }, appearances }: Playback) {
  const inOrder = new Set([...order.slice(Math.max(0, turn)), ...appearances.keys()]);
  return [...inOrder].slice(0, FIRST_PORTRAITS).map((id) => appearances[id]);
}

export const onEnd = (ended: AbortSignal, close: () => void) =>
  ended.aborted ? close() : ended.addEventListener('abort', close);

/** Puts a battle or a replay on a board, and waits until it is drawn. Both are closed when `ended` fires. */
export async function openBoard(parent: HTMLElement, session: Playback, helm: Gaze, ended: AbortSignal) {
  onEnd(ended, () => session.close());
  // The next battle will have other fighters.
  onEnd(ended, forgetFolds);
  const { openStage } = await import('../../scenes/openStage');
  const { stage, canvas, close } = await openStage(parent, session.setup, session.world.value);
  onEnd(ended, close);
  const gallery: Gallery = {
    session,
    helm,
    stage,
    everyFrame: new Set(),
    window: signal(parent.getBoundingClientRect()),
    topStorey: signal(session.world.value.terrain.storeys - 1),
    logOpen: signal(false),
  };
  ended.throwIfAborted();
  stage.pacer.calm = calm.value;
  session.attach(stage);
  frameOpening(gallery);
  stage.orderScenery();
  paintPortraitsUntil(stage.ready, firstInOrder(session));
  await stage.ready;
  ended.throwIfAborted();

  // The camera frames the opening again once the HUD has measured its window.
  const unmeasured = gallery.window.peek();
  const effects = [
    () => {
      if (gallery.window.value !== unmeasured) stage.rig.setWindow(gallery.window.value);
    },
    () => stage.setCutaway(gallery.topStorey.value),
    () => stage.setHover({ ...helm.hover.value, fighter: helm.hover.value.fighter ?? helm.inspected.value }),
    () => {
      stage.pacer.calm = calm.value;
    },
  ];
  for (const run of effects) onEnd(ended, effect(run));
  stage.onFrame = () => {
    for (const follow of gallery.everyFrame) follow();
  };
  watchPicture(canvas, gallery, ended);
  parent.focus();
  return { gallery, canvas };
}
