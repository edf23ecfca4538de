// The table as a move would leave it, for previewing what comes after.
import { applyEvent } from '../../battle/applyEvent';
import { traitsOf } from '../../battle/queries/fighters';
import { mountOf } from '../../battle/riding/queries';
import { STATES } from '../../battle/states';
import { cloneWorld, type FighterId, type Table } from '../../battle/world';
import type { Route } from '../../board/paths';

/** A rider off its mount, and without what the seat gave it. It is still in the mount's cell. */
export function afoot(table: Table, id: FighterId): Table {
  const mount = mountOf(table.world, id);
  if (mount === undefined) return table;
  const world = cloneWorld(table.world);
  const seated = [STATES.jolted, ...traitsOf(table, mount).map(({ lends }) => lends)];
  world.carrier = world.carrier.with(id, null);
  world.body[id] = { ...world.body[id], marks: world.body[id].marks.filter((mark) => !seated.includes(mark)) };
  return { ...table, world };
}

/** With no route, the fighter stays where it is. */
export function arrivedBy(table: Table, fighter: FighterId, route: Route | undefined): Table {
  if (!route) return table;
  const world = cloneWorld(afoot(table, fighter).world);
  applyEvent(world, { type: 'moved', fighter, path: [route.cell], cost: route.cost, gait: 'walk' });
  return { ...table, world };
}

export const revealed = (table: Table, id: FighterId): Table =>
  table.world.hidden.includes(id)
    ? { ...table, world: { ...table.world, hidden: table.world.hidden.filter((other) => other !== id) } }
    : table;
