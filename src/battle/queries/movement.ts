import { cellsInContact } from '../../board/contact';

import { type Route, routesFrom } from '../../board/paths';
import { type Cell, canStand } from '../../board/terrain';
import { type Activation, type FighterId, RUN, WALK, type World } from '../world';
import { enemiesOf, isEngaged, occupantOf, standingEnemiesOf } from './fighters';

export const CRAWL = 2;

/** How far the active fighter may still go: `walk` at a walk, `keeps` with a shot to follow, and `most` at all. */
export function allowanceOf(world: World, { fighter, spent, attacked, rooted, disengaged, stride }: Activation) {
  const allow = (walk: number, most: number, keeps = walk) => ({
    walk: Math.min(walk, most),
    keeps: Math.min(keeps, most),
    most,
  });
  if (world.body[fighter].state === 'down') return allow(CRAWL, CRAWL);
  if (disengaged) return allow(0, stride.run);
  if (rooted || (attacked && spent) || isEngaged(world, fighter)) return allow(0, 0);
  return attacked
    ? allow(WALK, Math.min(WALK, stride.run))
    : allow(WALK - spent, stride.run - spent, stride.keeps - spent);
}

/** No stride lengthens a charge. */
export const chargeReachOf = (world: World) => RUN - (world.activation?.spent ?? 0);

export const isFree = (world: World, cell: Cell, mover: FighterId) =>
  canStand(world.terrain, cell) && (occupantOf(world, cell) ?? mover) === mover;

/** Routes to every cell that a fighter could stop in, its own included, whoever is next to it. */
export function routesOf(world: World, id: FighterId, budget: number): Route[] {
  const blocked = enemiesOf(world, id).map((enemy) => world.position[enemy]);
  const crawling = world.body[id].state === 'down';
  return routesFrom(world.terrain, world.position[id], { budget, blocked, crawling }).filter(({ cell }) =>
    isFree(world, cell, id),
  );
}

/** The cells in which only a charge may end. */
export function contestedCells(world: World, id: FighterId): Set<Cell> {
  const cells = new Set<Cell>();
  for (const enemy of standingEnemiesOf(world, id))
    for (const cell of cellsInContact(world.terrain, world.position[enemy])) cells.add(cell);
  return cells;
}

export function movesAmong(world: World, id: FighterId, routes: readonly Route[]): Route[] {
  const contested = contestedCells(world, id);
  return routes.filter(({ cell, cost }) => cost > 0 && !contested.has(cell));
}

export function chargesAmong(world: World, target: FighterId, routes: readonly Route[]): Route[] {
  const contact = cellsInContact(world.terrain, world.position[target]);
  return routes.filter(({ cell, cost }) => cost > 0 && cost <= chargeReachOf(world) && contact.includes(cell));
}
