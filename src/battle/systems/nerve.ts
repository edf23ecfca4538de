import { lineFrom } from '../../board/lineOfFire';
import type { Route } from '../../board/paths';
import { isShaken, nerveVerdict } from '../../rules/morale';
import { isEngaged, membersOf, standingEnemiesOf } from '../queries/fighters';
import { nerveTestOf, standingOf } from '../queries/morale';
import { contestedCells, RUN, routesOf } from '../queries/movement';
import { makeRoll, type Turn } from '../turn';
import type { FighterId, World } from '../world';
import { disengages } from './breakAway';
import { settleBody } from './harm';
import { travel } from './travel';

/** Tests a fighter's nerve if it must, and says whether it keeps control of its activation. */
export function keepsNerve(turn: Turn, fighter: FighterId): boolean {
  const { world } = turn;
  const side = world.side[fighter];
  const { casualties } = world.sides[side];
  const { broken, casualtiesSeen } = world.nerve[fighter];
  const size = membersOf(world, side).length;
  const rattled = casualties > casualtiesSeen && isShaken(size - standingOf(world, side).length, size);
  if (world.body[fighter].state !== 'standing' || !(broken || rattled)) return true;

  const threshold = nerveTestOf(turn, fighter);
  const { verdict } = makeRoll(turn, fighter, { purpose: 'nerve', dice: 2, threshold }, (faces) => ({
    verdict: nerveVerdict(threshold, faces),
  }));
  turn.emit({ type: 'nerveChanged', fighter, broken: verdict === 'broken', casualtiesSeen: casualties });
  if (verdict === 'fled') settleBody(turn, fighter, { ...world.body[fighter], state: 'fled' });
  if (verdict === 'broken' && (!isEngaged(world, fighter) || disengages(turn, fighter))) {
    const refuge = nearestCover(world, fighter);
    if (refuge) travel(turn, fighter, refuge, 'panic');
  }
  return verdict === 'pass';
}

/** The nearest cell within a run where the fewest enemies have a clear shot. */
function nearestCover(world: World, fighter: FighterId): Route | undefined {
  const contested = contestedCells(world, fighter);
  const enemies = standingEnemiesOf(world, fighter).map((enemy) => world.position[enemy]);
  return routesOf(world, fighter, RUN)
    .filter(({ cell }) => !contested.has(cell))
    .map((route) => ({
      route,
      clearShots: enemies.filter((from) => lineFrom(world.terrain, from, route.cell)?.cover === 0).length,
    }))
    .sort((a, b) => a.clearShots - b.clearShots)[0]?.route;
}
