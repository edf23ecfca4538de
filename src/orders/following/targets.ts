import {
  enemiesOf,
  fightersWhere,
  isOnBoard,
  isStanding,
  nameOf,
  occupantOf,
  teamOf,
} from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { distance } from '../../board/terrain';
import { STATE_NAMES } from '../../present/wording';
import type { Deed } from '../order';

export function absenceOf(world: World, id: FighterId) {
  if (world.unseen.includes(id)) return `${nameOf(world, id)} has not been spotted.`;
  const { state } = world.body[id];
  const fate = state === 'out' ? `is ${STATE_NAMES.out}` : state === 'fled' ? 'has fled' : 'is not on the board';
  return `${nameOf(world, id)} ${fate}.`;
}

/** Whom a deed could be aimed at, nearest first, or why there is nobody. A pick passes over the Down. */
export function targetsOf(world: World, fighter: FighterId, { verb, target, cell }: Deed): FighterId[] | string {
  if (typeof target === 'number') return isOnBoard(world, target) ? [target] : absenceOf(world, target);
  if (cell !== undefined && target === undefined) {
    const occupant = occupantOf(world, cell);
    return occupant === undefined ? `There is nobody at ${cellName(world.terrain, cell)}.` : [occupant];
  }
  const stoops = verb === 'treat' || verb === 'finish';
  const among =
    verb === 'treat'
      ? fightersWhere(world, (id) => isOnBoard(world, id) && teamOf(world, id) === teamOf(world, fighter))
      : enemiesOf(world, fighter);
  const gap = (id: FighterId) => distance(world.terrain, world.position[fighter], world.position[id]);
  const found = among
    .filter((id) => (target === 'leader' ? world.fighter[id].leader : isStanding(world, id) !== stoops))
    .sort((a, b) => gap(a) - gap(b));
  if (found.length) return found;
  if (target === 'leader') return 'No leader is left.';
  return stoops ? `No ${verb === 'treat' ? 'friend' : 'enemy'} is Down.` : 'No enemy is standing.';
}
