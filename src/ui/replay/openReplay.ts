import { effect, signal } from '@preact/signals';
import { fighterInTurn, isOnBoard } from '../../battle/queries/fighters';
import { NO_OVERLAY } from '../../present/guide/guidance';
import { audiencesOf } from '../../present/replay/audiences';
import { Gaze } from '../battle/Gaze';
import { followMouse } from '../battle/input/followMouse';
import { listenToPointer } from '../battle/input/pointer';
import { onEnd, openBoard } from '../battle/openBoard';
import type { Booth, Showing } from './context';
import { Projector } from './Projector';
import { handleKey } from './replayKeys';

/** The mark is drawn where the figure stands, so it is shown only at rest. */
function markActor({ session, stage }: Booth) {
  const world = session.world.value;
  const actor = session.settled.value ? world.activation?.fighter : undefined;
  stage.showOverlay({ ...NO_OVERLAY, actor: actor !== undefined && isOnBoard(world, actor) ? actor : undefined });
}

/** An animation brings its own subject into view, and a seek has none. */
function followSeek({ session, stage, following }: Booth) {
  if (!session.settled.value || !following.value) return;
  const world = session.world.peek();
  const { attack } = stage.scenery;
  const subjects = attack ? [attack.fighter, attack.target] : [fighterInTurn(world)];
  const present = subjects.filter((id) => id !== undefined && isOnBoard(world, id));
  stage.rig.bringIntoView(present.map((id) => stage.pointOf(id, 'chest')));
}

/** A seek can go back to before the GM brought a fighter in. */
function forgetAbsent({ session, helm }: Booth) {
  const { length } = session.world.value.fighter;
  if ((helm.inspected.value ?? 0) >= length) helm.inspect(undefined);
  if ((helm.hover.value.fighter ?? 0) >= length) helm.setHover({});
}

function listenToBoard(canvas: HTMLCanvasElement, booth: Booth) {
  const { stage, helm } = booth;
  const mouse = followMouse(booth);
  const click = () => helm.inspect(mouse.under.fighter);
  const tap = (at: { x: number; y: number }) => helm.inspect(stage.pickAt(at).fighter);
  listenToPointer(canvas, stage.rig, { point: mouse.point, click, rightClick: click, tap, hold: tap });
}

/** Wires a replay, its board and its controls together. Whatever it opens is closed when `ended` fires. */
export async function openReplay(showing: Showing, parent: HTMLElement, ended: AbortSignal): Promise<Booth> {
  const { record, moment } = showing;
  const audience = audiencesOf(record).find(({ value }) => value === showing.audience)?.value ?? record.copyFor;
  const session = new Projector(record, audience, moment);
  const { gallery, canvas } = await openBoard(parent, session, new Gaze(), ended);
  const booth: Booth = { ...gallery, session, showing, following: signal(true), dialog: signal(null) };
  const { pacer, rig } = booth.stage;
  const effects = [
    () => markActor(booth),
    () => forgetAbsent(booth),
    () => {
      rig.free = !booth.following.value;
    },
    () => followSeek(booth),
    () => {
      Object.assign(pacer, { speed: session.speed.value, unhurried: session.speed.value <= 1 });
    },
    () => {
      if (booth.dialog.value) queueMicrotask(() => session.pause());
    },
  ];
  for (const run of effects) onEnd(ended, effect(run));
  listenToBoard(canvas, booth);
  addEventListener('keydown', (event) => handleKey(booth, event), { signal: ended });
  session.seekSource(moment);
  return booth;
}
