// Who rides what, who carries whom, and whose beast is whose.

import type { Arm } from '../../content/arms';
import { isJuve } from '../../content/gang';
import {
  fightersWhere,
  isOnBoard,
  isStanding,
  isVehicle,
  membersOf,
  nameOf,
  natureOf,
  teamOf,
} from '../queries/fighters';
import { isTouch } from '../queries/guns';
import { STATES } from '../states';
import type { FighterId, World } from '../world';

export const loadsOf = (world: World, id: FighterId) =>
  world.carrier.includes(id) ? fightersWhere(world, (other) => world.carrier[other] === id) : [];

/** The friends on its seats or over its shoulder. */
export const ridersOf = (world: World, id: FighterId) =>
  loadsOf(world, id).filter((load) => teamOf(world, load) === teamOf(world, id));

/** The first of them drives. */
export const crewOf = (world: World, mount: FighterId) => ridersOf(world, mount).filter((id) => isStanding(world, id));

export function mountOf(world: World, id: FighterId) {
  const carrier = world.carrier[id];
  return carrier !== null && natureOf(world, carrier).seats ? carrier : undefined;
}

/** A vehicle's driver has no hand to spare for its gun, and a beast's has. */
export const gunnersOf = (world: World, mount: FighterId) =>
  crewOf(world, mount).slice(Number(isVehicle(world, mount)));

export const freeGunnerOf = (world: World, mount: FighterId): FighterId | undefined =>
  gunnersOf(world, mount).find((id) => !world.body[id].marks.includes(STATES.manning));

export const isUnderWay = (world: World, id: FighterId) =>
  isVehicle(world, id) && world.body[id].marks.some((mark) => mark === STATES.underway || mark === STATES.speeding);

/** Whether a template can catch it. */
export function isReachable(world: World, id: FighterId) {
  const mount = mountOf(world, id);
  return world.caged !== id && !(mount !== undefined && natureOf(world, mount).closed);
}

/** The rider that a shot at a mount may strike instead. A ram always meets the mount. */
export const outriderOf = (world: World, mount: FighterId, arm: Arm): FighterId | undefined =>
  !(isTouch(arm) && arm.strength) && natureOf(world, mount).seats && !natureOf(world, mount).closed
    ? crewOf(world, mount).at(-1)
    : undefined;

/** The nearest ganger before it in its gang's list, or else the first. */
export function masterOf(world: World, pet: FighterId): FighterId | undefined {
  const gangers = membersOf(world, world.side[pet]).filter((id) => !natureOf(world, id).handless);
  return gangers.findLast((id) => id < pet) ?? gangers[0];
}

export const petsOf = (world: World, master: FighterId) =>
  fightersWhere(
    world,
    (id) => Boolean(natureOf(world, id).pet) && isOnBoard(world, id) && masterOf(world, id) === master,
  );

/** Wherever the two are. */
export function whyNotRide(world: World, id: FighterId, mount: FighterId) {
  const { seats = 0 } = natureOf(world, mount);
  const [name, mountName] = [nameOf(world, id), nameOf(world, mount)];
  if (!seats || teamOf(world, mount) !== teamOf(world, id)) return `${mountName} is no mount of this gang’s.`;
  if (natureOf(world, id).handless) return `${name} cannot ride.`;
  if (world.body[mount].state !== 'standing') return `${mountName} is Down.`;
  if (world.carrier[id] === mount) return `${name} is already aboard.`;
  if (!isVehicle(world, mount) && isJuve(world.fighter[id].role)) return 'A Juve may not ride a beast.';
  if (ridersOf(world, mount).length >= seats) return `${mountName} has no seat free.`;
}

/** A fighter, and everyone whom it carries, each after its own carrier. */
export const withLoads = (world: World, id: FighterId): FighterId[] => [
  id,
  ...loadsOf(world, id).flatMap((load) => withLoads(world, load)),
];
