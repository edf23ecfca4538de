import { type Drop, dropsFrom } from '../../board/drops';
import { type LineOfFire, lineFrom, POINT_BLANK } from '../../board/lineOfFire';

import { type Cell, distance, floorAt, NOWHERE } from '../../board/terrain';
import { hooksOf } from '../../rules/attack/hooks';
import { fireModesOf, planShot, type ShotSituation } from '../../rules/attack/planShot';
import type { FighterId, Gun, Table, World } from '../world';
import { combatantOf, contextOf, occupantOf } from './fighters';

/** Every weapon and fire mode that still has ammunition. */
export function gunsOf(world: World, id: FighterId): Gun[] {
  const { jammed } = world.arms[id];
  return world.fighter[id].weapons.flatMap((weapon, slot) =>
    jammed.includes(slot) ? [] : fireModesOf(weapon).map((mode) => ({ slot, mode })),
  );
}

/** Whether firing this weapon and moving exclude each other. */
export function isStationary(table: Table, id: FighterId, slot: number) {
  const stance = { stationary: false };
  for (const hooks of hooksOf(contextOf(table), combatantOf(table.world, id), [slot])) hooks.brace?.(stance);
  return stance.stationary;
}

export const hasMoved = (world: World, id: FighterId) => world.movedIn[id] === world.round;

export const lineBetween = (world: World, shooter: FighterId, target: FighterId) =>
  lineFrom(world.terrain, world.position[shooter], world.position[target]);

/** The unrailed drop that a shot could send its target over: the one farthest from the shooter. */
export function dropBehind(world: World, from: Cell, target: FighterId): Drop | undefined {
  const { terrain, position } = world;
  if (floorAt(terrain, position[target]).railed) return;
  return dropsFrom(terrain, position[target])
    .filter(({ landing }) => occupantOf(world, landing) === undefined)
    .sort((a, b) => distance(terrain, from, b.over) - distance(terrain, from, a.over))[0];
}

export const isHiding = (world: World, id: FighterId) =>
  world.nerve[id].broken && world.body[id].state === 'standing' && world.activation?.fighter !== id;

export function shotSituation(
  world: World,
  shooter: FighterId,
  target: FighterId,
  gun: Gun,
  reaction?: ShotSituation['reaction'],
): ShotSituation {
  const { range, cover } = reaction === 'charge' ? POINT_BLANK : (lineBetween(world, shooter, target) as LineOfFire);
  const drop = dropBehind(world, world.position[shooter], target);
  return {
    slot: gun.slot,
    mode: gun.mode,
    range,
    cover,
    reaction,
    moved: hasMoved(world, shooter),
    hiding: isHiding(world, target),
    drop: drop && (drop.landing === NOWHERE ? 'pit' : drop.storeys),
  };
}

export const shotAt = (table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation) =>
  planShot(contextOf(table), combatantOf(table.world, shooter), combatantOf(table.world, target), situation);
