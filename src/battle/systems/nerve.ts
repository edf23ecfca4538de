import { lineFrom } from '../../board/lineOfFire';
import type { Route } from '../../board/paths';
import { nerveVerdict } from '../../rules/morale';
import { isEngaged, standingEnemiesOf, strideOf } from '../queries/fighters';
import { mustTestNerve, nerveTestOf } from '../queries/morale';
import { contestedCells, routesOf } from '../queries/movement';
import { makeRoll, type Turn } from '../turn';
import type { FighterId, World } from '../world';
import { disengages } from './breakAway';
import { settleBody } from './harm';
import { travel } from './travel';
import { spendWaiver } from './trials';

/** Tests a fighter's nerve if it must, and says whether it keeps control of its activation. */
export function keepsNerve(turn: Turn, fighter: FighterId): boolean {
  const { world } = turn;
  if (!mustTestNerve(world, fighter)) return true;
  const { casualties } = world.sides[world.side[fighter]];

  const { threshold, spends } = nerveTestOf(turn, fighter);
  const { verdict } = makeRoll(turn, fighter, { purpose: 'nerve', dice: 2, threshold }, (faces) => ({
    verdict: nerveVerdict(threshold, faces),
  }));
  spendWaiver(turn, fighter, spends);
  turn.emit({ type: 'nerveChanged', fighter, broken: verdict === 'broken', casualtiesSeen: casualties });
  if (verdict === 'fled') settleBody(turn, fighter, { ...world.body[fighter], state: 'fled' });
  if (
    verdict === 'broken' &&
    world.carrier[fighter] === null &&
    (!isEngaged(world, fighter) || disengages(turn, fighter))
  ) {
    const refuge = nearestCover(world, fighter, strideOf(turn, fighter).run);
    if (refuge) travel(turn, fighter, refuge, 'panic');
  }
  return verdict === 'pass';
}

/** The nearest cell within a run where the fewest enemies have a clear shot. */
function nearestCover(world: World, fighter: FighterId, run: number): Route | undefined {
  const contested = contestedCells(world, fighter);
  const enemies = standingEnemiesOf(world, fighter).map((enemy) => world.position[enemy]);
  return routesOf(world, fighter, run)
    .filter(({ cell }) => !contested.has(cell))
    .map((route) => ({
      route,
      clearShots: enemies.filter((from) => lineFrom(world.terrain, from, route.cell)?.cover === 0).length,
    }))
    .sort((a, b) => a.clearShots - b.clearShots)[0]?.route;
}
