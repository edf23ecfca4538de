import { isStanding, membersOf } from '../../battle/queries/fighters';
import { type FighterId, WALK, type World } from '../../battle/world';
import { type Cell, distance, storeyOf } from '../../board/terrain';
import type { Weights } from '../weights';

/** Nearer than this, one template would catch both. */
const ELBOW_ROOM = 2;

/** What a cell is worth for its own sake, to a gang with a taste for height or for keeping together. */
export function postureOf(world: World, id: FighterId, { height, formation }: Weights) {
  const { terrain, position } = world;
  const friends = formation
    ? membersOf(world, world.side[id]).filter((other) => other !== id && isStanding(world, other))
    : [];
  return (cell: Cell) => {
    let strain = 0;
    for (const friend of friends) {
      const gap = distance(terrain, cell, position[friend]);
      strain += Math.max(0, gap - WALK, ELBOW_ROOM - gap) / friends.length;
    }
    return height * storeyOf(terrain, cell) - formation * strain;
  };
}
