import { isVehicle, teamOf } from '../battle/queries/fighters';
import { crewOf, mountOf } from '../battle/riding/queries';
import { hasMountedGun } from '../battle/riding/seating';
import { propsOfKind, roleOf } from '../battle/scenario/goals';
import type { FighterId, World } from '../battle/world';

export const isRacing = (world: World, id: FighterId) =>
  isVehicle(world, id) && propsOfKind(world, 'checkpoint').length > 0;

/** A driver and a gunner keep their seats, and so does everyone when there is a long way to go. */
export function staysAboard(world: World, id: FighterId) {
  const mount = mountOf(world, id);
  if (mount === undefined) return false;
  const needed = 1 + Number(isVehicle(world, mount) && hasMountedGun(world, mount));
  const travels = roleOf(world, teamOf(world, id))?.goals.some(({ kind }) => kind === 'race' || kind === 'strike');
  return travels || crewOf(world, mount).indexOf(id) < needed;
}
