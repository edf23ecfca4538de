import { leadershipTest } from '../../rules/tests';
import type { FighterId, Table, World } from '../world';
import { currentStats, isStanding, membersOf, nameOf } from './fighters';

export const standingOf = (world: World, side: number) => membersOf(world, side).filter((id) => isStanding(world, id));

/** The first of the fighters with the highest Leadership. */
function bravest(table: Table, ids: readonly FighterId[]) {
  const by = ids.toSorted((a, b) => currentStats(table, b).ld - currentStats(table, a).ld)[0];
  return { by, test: leadershipTest(`${nameOf(table.world, by)}'s Leadership`, currentStats(table, by).ld) };
}

export function nerveTestOf(table: Table, id: FighterId) {
  const { world } = table;
  return bravest(table, [id, ...standingOf(world, world.side[id]).filter((other) => world.fighter[other].leader)]).test;
}

/** Undefined when nobody is standing to take it. */
export function bottleTestOf(table: Table, side: number) {
  const standing = standingOf(table.world, side);
  return standing.length ? bravest(table, standing) : undefined;
}
