import { crewOf, mountOf } from '../riding/queries';
import { STATES } from '../states';
import type { FighterId, World } from '../world';
import { isOnBoard, isStanding, isVehicle } from './fighters';

/** The caged, the carried, the off guard and a vehicle with no driver are passed over. */
export const takesTurns = (world: World, id: FighterId) =>
  isOnBoard(world, id) &&
  world.caged !== id &&
  !world.body[id].marks.includes(STATES.offGuard) &&
  (world.carrier[id] === null || (isStanding(world, id) && mountOf(world, id) !== undefined)) &&
  !(isVehicle(world, id) && !crewOf(world, id).length);
