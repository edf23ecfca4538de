import { walkingCosts } from '../../board/paths';
import { sameGrip } from '../grips';
import { natureOf, strideOf, teamOf } from '../queries/fighters';
import { dearestGripOf } from '../queries/fights';
import { chargesAmong, movesAmong, routesOf } from '../queries/movement';
import { quarryOf } from '../queries/trials';
import { isUnderWay } from '../riding/queries';
import { viewOf } from '../stealth/view';
import type { Turn } from '../turn';
import type { FighterId } from '../world';
import { makeCharge } from './fighting';
import { travel } from './travel';

/** Takes up its dearest weapons, and charges the nearest enemy in sight, or runs at it. */
export function rage(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  const quarry = quarryOf(turn, fighter);
  if (quarry === undefined) return;
  const held = dearestGripOf(world, fighter);
  if (!sameGrip(held, world.arms[fighter].held)) turn.emit({ type: 'armed', fighter, held });
  const routes = routesOf(viewOf(world, teamOf(world, fighter)), fighter, strideOf(turn, fighter).run);
  const [charge] = chargesAmong(world, quarry, routes);
  if (charge && !natureOf(world, quarry).elusive && !isUnderWay(world, quarry))
    return makeCharge(turn, fighter, quarry, charge);
  const costs = walkingCosts(world.terrain, world.position[quarry]);
  const [nearest] = movesAmong(world, fighter, routes)
    .filter(({ cell }) => costs[cell] < costs[world.position[fighter]])
    .sort((a, b) => costs[a.cell] - costs[b.cell]);
  if (nearest) travel(turn, fighter, nearest, 'run');
}
