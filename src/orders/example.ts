import { fightersWhere, isStanding, nameOf, standingEnemiesOf } from '../battle/queries/fighters';
import type { World } from '../battle/world';
import { cellName } from '../board/cellNames';

/** Two lines that show the form of an order, with this battle's names. */
export function exampleOrders(world: World) {
  const [first = 0, second = first] = fightersWhere(world, (id) => isStanding(world, id));
  const [enemy = second] = standingEnemiesOf(world, first);
  const cell = cellName(world.terrain, world.zones[world.sides[world.side[first]].team][0]);
  return world.deploying === null
    ? `${nameOf(world, first)}: move ${cell}, shoot ${nameOf(world, enemy)}\n${nameOf(world, second)}: charge nearest`
    : `${nameOf(world, first)}: ${cell}`;
}
