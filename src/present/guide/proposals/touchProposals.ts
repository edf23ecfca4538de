// A ram or an envelop: a move up to the enemy, and an attack that needs no roll to hit.
import { type Order, refusalOf } from '../../../battle/commands/handlers';
import { activationOf } from '../../../battle/commands/limits';
import { isVehicle, nameOf } from '../../../battle/queries/fighters';
import { armAt, gunsOf, isTouch, maxRangeOf } from '../../../battle/queries/guns';
import { allowanceOf, movesAmong } from '../../../battle/queries/movement';
import type { FighterId, Table, World } from '../../../battle/world';
import type { Route } from '../../../board/paths';
import { type Cell, distance } from '../../../board/terrain';
import { arrivedBy } from '../arrival';
import { awkwardnessOf, routeNotes } from '../routeNotes';
import type { Proposal } from './proposals';
import { shotOffer } from './shotProposals';

export const touchesOf = (world: World, id: FighterId) =>
  gunsOf(world, id).filter(({ slot }) => isTouch(armAt(world, id, slot)));

/** The move, if any, after which an order can be given. `via` is the cell that the player wants; otherwise the nearest is taken. */
export function approachFor(
  table: Table,
  order: Order & { target: FighterId },
  routes: readonly Route[],
  isNear: (cell: Cell) => boolean,
  via?: Cell,
) {
  const { world } = table;
  const { fighter, target } = order;
  const { keeps, walk } = allowanceOf(world, activationOf(world));
  const near = movesAmong(world, fighter, routes)
    .filter(({ cell, cost }) => cost <= keeps && isNear(cell))
    .sort((a, b) => awkwardnessOf(table, fighter, a) - awkwardnessOf(table, fighter, b));
  const refusalAfter = (route?: Route) => refusalOf(arrivedBy(table, fighter, route), order);
  const open = near.filter((route) => !refusalAfter(route));
  const route = open.find(({ cell }) => cell === via) ?? (refusalAfter() ? open.at(0) : undefined);
  return {
    route,
    approaches: open.map(({ cell }) => cell),
    onTheWay: route ? routeNotes(table, fighter, route, route.cost > walk) : [],
    refusal: refusalAfter(route) && (near.length ? refusalAfter(near[0]) : `${nameOf(world, target)} is out of reach.`),
  };
}

export function touchProposals(
  table: Table,
  fighter: FighterId,
  target: FighterId,
  routes: readonly Route[],
  via?: Cell,
): Proposal[] {
  const { world } = table;
  return touchesOf(world, fighter).map((gun) => {
    const order = { type: 'shoot', fighter, target, ...gun } as const;
    const label = armAt(world, fighter, gun.slot).name;
    const reach = maxRangeOf(table, fighter, gun.slot);
    const isNear = (cell: Cell) => distance(world.terrain, cell, world.position[target]) <= reach;
    const { route, approaches, onTheWay, refusal } = approachFor(table, order, routes, isNear, via);
    if (refusal) return { action: 'melee', label, refusal };
    const offer = shotOffer(arrivedBy(table, fighter, route), order);
    const warned = onTheWay.some(({ about }) => about === 'alarm') && isVehicle(world, fighter);
    const notes = [...onTheWay, ...(offer.notes ?? []).filter(({ about }) => !(warned && about === 'alarm'))];
    return { action: 'melee', label, group: label, offer: { ...offer, route, approaches, notes, verb: label } };
  });
}
