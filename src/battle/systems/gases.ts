import type { Route } from '../../board/paths';
import { isOnBoard, isStanding } from '../queries/fighters';
import { breathOf, type GasCloud, gasesAt, gasesOn, riskOfBreath } from '../queries/gases';
import { openSteps } from '../queries/watches';
import { isReachable } from '../riding/queries';
import type { Turn } from '../turn';
import type { FighterId } from '../world';
import { suffer } from './resolve';

function breathe(turn: Turn, id: FighterId, cloud: GasCloud) {
  const { mark, chance } = riskOfBreath(turn, cloud, id);
  if (chance && isStanding(turn.world, id) && !turn.world.body[id].marks.includes(mark))
    suffer(turn, id, breathOf(turn, cloud, id), cloud.fighter, { slot: cloud.gas.slot });
}

/** For one whose activation begins in a cloud, or who has landed in one. */
export function breatheIn(turn: Turn, id: FighterId) {
  const { world } = turn;
  if (world.clouds.length && isOnBoard(world, id) && isReachable(world, id))
    for (const cloud of gasesAt(world, world.position[id])) breathe(turn, id, cloud);
}

export const gasIncidents = (turn: Turn, id: FighterId, route: Route) =>
  gasesOn(turn.world, id, route).map(({ cloud, step }) => ({
    step: openSteps(turn.world, id, route).find(({ cost }) => cost >= step.cost) ?? route,
    happen: () => breathe(turn, id, cloud),
  }));
