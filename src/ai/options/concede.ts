import type { Order } from '../../battle/commands/handlers';
import { fightersWhere, isOnBoard, teamOf } from '../../battle/queries/fighters';
import { roleOf } from '../../battle/scenario/goals';
import type { FighterId, World } from '../../battle/world';
import { sum } from '../../rules/dice';
import { worthOf } from '../scoring/worth';

/** Leaves a hopeless battle, which spares the winner the mopping up. A side that has allies stays for their sake. */
export function concession(world: World, fighter: FighterId, hopeless: number): Order | undefined {
  const { wild, team } = world.sides[world.side[fighter]];
  if (wild || world.hidden.length || roleOf(world, team)?.goals.length || roleOf(world, team)?.outlasts) return;
  const present = fightersWhere(world, (id) => isOnBoard(world, id));
  const friends = present.filter((id) => teamOf(world, id) === teamOf(world, fighter));
  const strengthOf = (ids: FighterId[]) => sum(ids.map((id) => worthOf(world.fighter[id], world.body[id])));
  const bloodied = world.sides[world.side[fighter]].casualties > friends.length;
  const alone = friends.every((id) => world.side[id] === world.side[fighter]);
  if (!bloodied || !alone || strengthOf(friends) > hopeless * strengthOf(present)) return;
  return { type: friends.length > 1 ? 'retreat' : 'withdraw', fighter };
}
