import type { World } from '../world';
import { countLost, fightersWhere, isOnBoard, isStanding, teamOf } from './fighters';

export const teamsInPlay = (world: World) => [
  ...new Set(fightersWhere(world, (id) => isOnBoard(world, id)).map((id) => teamOf(world, id))),
];

/** What decides a battle at the round limit. */
export function standingOfTeam(world: World, team: number) {
  const members = fightersWhere(world, (id) => teamOf(world, id) === team && !world.removed.includes(id));
  const gone = members.filter((id) => world.sides[world.side[id]].retreated);
  const stayed = members.filter((id) => !gone.includes(id));
  return {
    team,
    onPrize: members.filter((id) => isStanding(world, id) && world.prize.includes(world.position[id])).length,
    shareLost: (gone.length + countLost(world, stayed)) / members.length,
  };
}
