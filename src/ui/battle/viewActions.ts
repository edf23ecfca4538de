// Ways of looking at the battle, which keys and buttons share.
import type { Signal } from '@preact/signals';
import { fightersWhere, isOnBoard } from '../../battle/queries/fighters';
import type { FighterId } from '../../battle/world';
import { storeyOf } from '../../board/terrain';
import type { Gallery } from './context';

export const ZOOM_STEP = 1.2;

export function toggle(flag: Signal<boolean>) {
  flag.value = !flag.value;
}

export function cutAway({ topStorey, session }: Gallery, step: number) {
  topStorey.value = Math.max(0, Math.min(session.world.value.terrain.storeys - 1, topStorey.value + step));
}

export function locate({ stage, session, topStorey }: Gallery, id = session.world.value.activation?.fighter) {
  const { terrain, position } = session.world.value;
  if (id === undefined || position[id] < 0) return;
  topStorey.value = Math.max(topStorey.value, storeyOf(terrain, position[id]));
  stage.rig.centreOn(stage.pointOf(id, 'chest'));
}

/** With nobody inspected or pointed at, it starts from `first`. */
export function inspectNext(gallery: Gallery, step: 1 | -1, first: FighterId | undefined) {
  const { session, helm } = gallery;
  const world = session.world.value;
  const fighters = fightersWhere(world, (id) => isOnBoard(world, id));
  const last = helm.inspected.value;
  const next =
    last === undefined
      ? (helm.hover.value.fighter ?? first ?? fighters[0])
      : fighters.at((fighters.indexOf(last) + step) % fighters.length);
  helm.setHover({});
  helm.inspect(next);
  locate(gallery, next);
}
