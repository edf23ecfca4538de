import { fightersWhere, isOnBoard, standingEnemiesOf } from '../../battle/queries/fighters';
import type { World } from '../../battle/world';
import { distance } from '../../board/terrain';

/** The two enemies who are nearest to each other, if there are any. */
export function frontLine(world: World) {
  const { terrain, position } = world;
  return fightersWhere(world, (id) => isOnBoard(world, id))
    .flatMap((id) =>
      standingEnemiesOf(world, id).map((enemy) => ({
        id,
        enemy,
        gap: distance(terrain, position[id], position[enemy]),
      })),
    )
    .sort((first, second) => first.gap - second.gap)
    .at(0);
}
