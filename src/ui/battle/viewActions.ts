// Ways of looking at the battle, which keys and buttons share.
import type { Signal } from '@preact/signals';
import { fightersWhere, isOnBoard } from '../../battle/queries/fighters';
import { storeyOf } from '../../board/terrain';
import type { Bridge } from './context';

export const ZOOM_STEP = 1.2;

export function toggle(flag: Signal<boolean>) {
  flag.value = !flag.value;
}

export function cutAway({ topStorey, session }: Bridge, step: number) {
  topStorey.value = Math.max(0, Math.min(session.world.value.terrain.storeys - 1, topStorey.value + step));
}

export function locate({ stage, session, topStorey }: Bridge, id = session.world.value.activation?.fighter) {
  const { terrain, position } = session.world.value;
  if (id === undefined || position[id] < 0) return;
  topStorey.value = Math.max(topStorey.value, storeyOf(terrain, position[id]));
  stage.rig.centreOn(stage.pointOf(id, 'chest'));
}

export function inspectNext(bridge: Bridge, step: 1 | -1) {
  const { session, helm } = bridge;
  const world = session.world.value;
  const fighters = fightersWhere(world, (id) => isOnBoard(world, id));
  const { actor, aim } = helm.guidance.value.overlay;
  const last = helm.inspected.value;
  const next =
    last === undefined
      ? (helm.hover.value.fighter ?? aim?.target ?? actor ?? fighters[0])
      : fighters.at((fighters.indexOf(last) + step) % fighters.length);
  helm.setHover({});
  helm.inspect(next);
  locate(bridge, next);
}
