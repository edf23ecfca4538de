import { troopsOfTeam } from '../scenario/goals';
import type { World } from '../world';
import { countLost, isOnBoard, isStanding, isTrooper } from './fighters';

/** Creatures who only blunder into a fight between gangs cannot win it, or keep it going. */
export function teamsInPlay(world: World) {
  const teams: number[] = [];
  const bystanders =
    world.sides.some(({ wild }) => wild) &&
    world.sides.some((a) => !a.wild && world.sides.some((b) => !b.wild && a.team !== b.team));
  for (let id = 0; id < world.side.length; id++) {
    const { team, wild } = world.sides[world.side[id]];
    if (!teams.includes(team) && isOnBoard(world, id) && isTrooper(world, id) && !(bystanders && wild))
      teams.push(team);
  }
  return teams;
}

/** What decides a battle at the round limit. */
export function standingOfTeam(world: World, team: number) {
  const members = troopsOfTeam(world, team);
  const gone = members.filter((id) => world.sides[world.side[id]].retreated);
  const stayed = members.filter((id) => !gone.includes(id));
  return {
    team,
    onPrize: members.filter((id) => isStanding(world, id) && world.prize.includes(world.position[id])).length,
    shareLost: (gone.length + countLost(world, stayed)) / members.length,
  };
}
