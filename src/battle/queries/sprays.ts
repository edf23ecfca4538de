// Whom a spray of fire falls on, friend or foe.
import { against } from '../../board/templates';
import { distance } from '../../board/terrain';
import { armsOf } from '../../content/arms';
import { fireModesOf } from '../../rules/attack/fireModes';
import type { FighterId, Gun, Table, World } from '../world';
import { fightersWhere, hasFeat, isExposed, teamOf } from './fighters';
import { armAt, isInReach } from './guns';
import { hasMoved } from './shots';
import { lineBetween } from './sight';

/** How far off the line of fire one may stand and still be on it, in cells. */
const BREADTH = 0.5;

/** These are no use against one fighter, so `gunsOf` leaves them out. */
export const spraysOf = (world: World, id: FighterId): Gun[] =>
  world.terms.rules
    ? armsOf(world.fighter[id]).flatMap((arm, slot) =>
        arm.spray && fireModesOf(arm).includes('spray') && !world.arms[id].jammed.includes(arm.supply)
          ? { slot, mode: 'spray' }
          : [],
      )
    : [];

/** The target comes first. */
export function sprayedBy(table: Table, fighter: FighterId, target: FighterId, slot: number): FighterId[] {
  const { world } = table;
  const { terrain, position } = world;
  const [from, to] = [position[fighter], position[target]];
  const isInTheWay = (id: FighterId) => {
    const { along, off } = against(terrain, from, to, position[id]);
    return along > 0 && along < distance(terrain, from, to) && off <= BREADTH;
  };
  const isSpared = (id: FighterId) =>
    teamOf(world, id) === teamOf(world, fighter) && !hasMoved(world, fighter) && hasFeat(table, fighter, 'pickTargets');
  const others = fightersWhere(
    world,
    (id) =>
      id !== target &&
      position[id] !== from &&
      isExposed(world, id) &&
      (distance(terrain, to, position[id]) <= Number(armAt(world, fighter, slot).spray) || isInTheWay(id)) &&
      Boolean(lineBetween(table, fighter, id)) &&
      isInReach(table, fighter, slot, position[id]) &&
      !isSpared(id),
  );
  return [target, ...others];
}
