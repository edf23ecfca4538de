import { effect, signal } from '@preact/signals';
import { whoDecides } from '../../battle/battle';
import { storeyOf } from '../../board/terrain';
import { LocalHost } from '../../match/LocalHost';
import { calm } from '../settings';
import type { Bridge } from './context';
import { handleKey } from './controls';
import { Helm } from './Helm';
import { listenToPointer } from './input/pointer';
import { Session } from './Session';
import { openTutor } from './tutor/Tutor';

/** How far the opening view leans from the first fighter towards the middle of the fight. */
const OPENING_LEAN = 0.55;

function frameOpening({ session, stage }: Bridge) {
  const world = session.world.value;
  const points = world.fighter.map((_, id) => stage.pointOf(id, 'chest'));
  const first = points[whoDecides(world, null) ?? 0];
  const lean = (axis: 'x' | 'y') =>
    first[axis] +
    (points.reduce((total, point) => total + point[axis], 0) / points.length - first[axis]) * OPENING_LEAN;
  stage.rig.lookAt({ x: lean('x'), y: lean('y') });
  stage.rig.lookAt(stage.rig.centreShowing([first]));
}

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
  listenToPointer(canvas, stage.rig, {
    point: (at) => helm.setHover(at ? stage.pickAt(at) : {}),
    click: helm.click,
    cancel: helm.cancel,
  });
  onEnd(close);
  const topStorey = signal(session.world.value.terrain.storeys - 1);
  const bridge: Bridge = { session, helm, stage, tutor, topStorey, logOpen: signal(false), dialog: signal(null) };
  ended.throwIfAborted();
  session.attach(stage);
  frameOpening(bridge);
  await stage.ready;
  ended.throwIfAborted();

  const frame = (...fighters: number[]) =>
    stage.rig.bringIntoView(fighters.map((fighter) => stage.pointOf(fighter, 'chest')));
  const effects = [
    () => stage.showOverlay(helm.guidance.value.overlay),
    () => stage.setCutaway(topStorey.value),
    () => stage.setHover(helm.hover.value),
    () => {
      stage.pacer.calm = calm.value;
    },
    () => {
      const open = bridge.dialog.value !== null;
      queueMicrotask(() => session.pause(open));
    },
    () => {
      const { target } = helm.intent.value;
      const prospects = helm.prospects.value;
      if (!prospects) return;
      const { terrain, position } = prospects.table.world;
      topStorey.value = Math.max(topStorey.peek(), storeyOf(terrain, position[prospects.fighter]));
      // A target that was clicked is in view already, and must stay under the pointer for the second click.
      if (target === undefined || helm.hover.peek().fighter !== target) {
        frame(prospects.fighter, target ?? prospects.fighter);
      }
    },
    () => {
      // A portrait stands in for its figure, so the board can move without leaving the pointer behind.
      const { fighter, cell } = helm.hover.value;
      const { actor, aim } = helm.guidance.peek().overlay;
      if (cell === undefined && aim && aim.target === fighter && actor !== undefined) frame(actor, fighter);
    },
  ];
  for (const run of effects) onEnd(effect(run));
  addEventListener('keydown', (event) => handleKey(bridge, event), { signal: ended });
  session.begin();
  return bridge;
}
