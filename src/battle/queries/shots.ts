import { type Drop, dropsFrom } from '../../board/drops';
import { type LineOfFire, POINT_BLANK } from '../../board/lineOfFire';
import { type Cell, distance, floorAt, NOWHERE } from '../../board/terrain';
import { diceOf } from '../../content/amount';
import { shotsIn } from '../../rules/attack/fireModes';
import type { Depth } from '../../rules/attack/planFall';
import { planAim, planShot, type ShotSituation } from '../../rules/attack/planShot';
import type { Attack, Volley } from '../../rules/steps/attack';
import { type FighterId, type Gun, type Table, type World, walkOf } from '../world';
import { combatantOf, contextOf, isEngaged, occupantOf } from './fighters';
import { armAt } from './guns';
import { isSteady } from './scares';
import { lineBetween } from './sight';

/** How far from the first target the others in a burst may be. */
export const BURST_SPREAD = 2;

export const hasMoved = (world: World, id: FighterId) => world.movedIn[id] === world.round;
export const hasRun = ({ activation }: World, id: FighterId) =>
  activation?.fighter === id && activation.spent > walkOf(activation.stride);

/** The unrailed drop that a shot could send its target over: the one farthest from the shooter. */
export function dropBehind(world: World, from: Cell, target: FighterId): Drop | undefined {
  const { terrain, position } = world;
  if (floorAt(terrain, position[target]).railed || world.carrier[target] !== null) return;
  return dropsFrom(terrain, position[target])
    .filter(({ landing }) => occupantOf(world, landing) === undefined)
    .sort((a, b) => distance(terrain, from, b.over) - distance(terrain, from, a.over))[0];
}

export const depthOf = (drop: Drop | undefined): Depth | undefined =>
  drop && (drop.landing === NOWHERE ? 'pit' : drop.storeys);

export const isHiding = (world: World, id: FighterId) =>
  world.nerve[id].broken && world.body[id].state === 'standing' && world.activation?.fighter !== id;

export function shotSituation(
  table: Table,
  shooter: FighterId,
  target: FighterId,
  gun: Gun,
  reaction?: ShotSituation['reaction'],
): ShotSituation {
  const { world } = table;
  const { range, cover, smoke } =
    reaction === 'charge' ? POINT_BLANK : (lineBetween(table, shooter, target) as LineOfFire);
  return {
    slot: gun.slot,
    mode: gun.mode,
    range,
    cover,
    smoke,
    reaction,
    moved: hasMoved(world, shooter),
    ran: hasRun(world, shooter),
    hiding: isHiding(world, target),
    ...(world.terms.rules && {
      cells: Math.ceil(distance(world.terrain, world.position[shooter], world.position[target])),
      steady: isSteady(table, shooter, target) || undefined,
    }),
    ...(world.terms.rules && !reaction && isEngaged(world, shooter) && { inMelee: true as const }),
    drop: depthOf(dropBehind(world, world.position[shooter], target)),
  };
}

export const shotAt = (table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation) =>
  planShot(contextOf(table), combatantOf(table.world, shooter), combatantOf(table.world, target), situation);

export const aimAt = (table: Table, shooter: FighterId, target: FighterId, situation: ShotSituation) =>
  planAim(contextOf(table), combatantOf(table.world, shooter), combatantOf(table.world, target), situation);

/** A shot at a mount that falls on a rider. It is as hard to hit with as it was. */
export function shotAtRider(
  table: Table,
  shooter: FighterId,
  rider: FighterId,
  situation: ShotSituation,
  atMount: Attack,
): Attack {
  const attack = shotAt(table, shooter, rider, { ...situation, drop: undefined });
  return { ...attack, volley: { ...(attack.volley as Volley), aim: atMount.volley?.aim } };
}

/** A burst is shared among no more targets than it is sure to have shots. */
export function mostTargets(world: World, id: FighterId, { slot, mode }: Gun) {
  const { dice, bonus } = diceOf(shotsIn(armAt(world, id, slot), mode));
  return mode === 'sustained' ? dice + bonus : 1;
}

/** The shots are dealt round, starting with the first target. In a spray, each target has them all. */
export const sharedShots = (table: Table, shooter: FighterId, targets: readonly FighterId[], gun: Gun, shots: number) =>
  targets.map((target, place) => {
    const situation = {
      ...shotSituation(table, shooter, target, gun),
      share: gun.mode === 'spray' ? shots : Math.ceil((shots - place) / targets.length),
    };
    return { target, situation, attack: shotAt(table, shooter, target, situation) };
  });
