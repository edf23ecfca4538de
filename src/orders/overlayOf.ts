import type { FighterId, World } from '../battle/world';
import { stepsOf } from '../board/paths';
import { NO_OVERLAY, type Overlay } from '../present/guide/guidance';
import type { Act } from './following/act';

/** The way that some acts would go, and whom they would strike. */
export function overlayOf(world: World, id: FighterId, acts: readonly Act[]): Overlay {
  const steps = acts.flatMap(({ route }) => (route ? stepsOf(route).map(({ cell }) => cell) : []));
  const [target] = acts.flatMap(({ order }) => ('target' in order ? order.target : []));
  const [placed] = acts.flatMap(({ order }) => ('to' in order ? order.to : 'at' in order ? order.at : []));
  const end = steps.at(-1) ?? placed;
  return {
    ...NO_OVERLAY,
    actor: id,
    path: steps.length ? { cells: [world.position[id], ...steps], kind: 'walk' } : undefined,
    cursor: end === undefined ? undefined : { cell: end, kind: 'walk' },
    aim: target === undefined ? undefined : { shooter: steps.length ? undefined : id, target },
  };
}
