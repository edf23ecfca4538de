import { fightersWhere, isExposed, isStanding, nameOf, natureOf, occupantOf, teamOf } from '../queries/fighters';
import { ridersOf, whyNotRide } from '../riding/queries';
import { setDown } from '../riding/seating';
import { lootOf } from '../scenario/goals';
import type { FighterId, World } from '../world';
import type { Deed } from './deed';

export const isLaden = (world: World, id: FighterId) => lootOf(world, id) >= 0 || ridersOf(world, id).length > 0;
export const whyNotLaden = (world: World, id: FighterId) =>
  isLaden(world, id) ? `${nameOf(world, id)} can carry only one thing.` : undefined;

const cellsOfFriends = (world: World, id: FighterId, wanted: (friend: FighterId) => unknown) =>
  fightersWhere(
    world,
    (other) => teamOf(world, other) === teamOf(world, id) && isExposed(world, other) && Boolean(wanted(other)),
  ).map((friend) => world.position[friend]);

export const board: Deed = {
  places: ({ world }, id) =>
    cellsOfFriends(world, id, (mount) => natureOf(world, mount).seats && mount !== world.carrier[id]),
  check({ world }, id, at) {
    const mount = occupantOf(world, at) as FighterId;
    const seats = natureOf(world, mount).seats as number;
    const crowded = ridersOf(world, id).length && ridersOf(world, mount).length + 2 > seats;
    return whyNotRide(world, id, mount) ?? (crowded ? `${nameOf(world, mount)} has no room for two.` : undefined);
  },
  run({ world, emit }, id, at) {
    const carrier = occupantOf(world, at) as FighterId;
    for (const fighter of [id, ...ridersOf(world, id)]) emit({ type: 'carried', fighter, carrier, how: 'mounted' });
  },
};

export const lift: Deed = {
  places: ({ world }, id) =>
    cellsOfFriends(world, id, (friend) => !isStanding(world, friend) && !natureOf(world, friend).seats),
  check: ({ world }, id) =>
    world.carrier[id] === null ? whyNotLaden(world, id) : `${nameOf(world, id)} must first get down.`,
  run(turn, carrier, at) {
    turn.emit({ type: 'carried', fighter: occupantOf(turn.world, at) as FighterId, carrier, how: 'lifted' });
  },
};

export const drop: Deed = {
  places: ({ world }, id) => (isLaden(world, id) && !natureOf(world, id).seats ? [world.position[id]] : []),
  run(turn, fighter, cell) {
    const prop = lootOf(turn.world, fighter);
    if (prop >= 0) turn.emit({ type: 'propMoved', prop, fighter, how: 'dropped', cell });
    for (const load of ridersOf(turn.world, fighter)) setDown(turn, load);
  },
};
