import { cellsInContact } from '../../board/contact';
import { type Drop, dropsFrom } from '../../board/drops';
import { type Route, routesFrom } from '../../board/paths';
import { type Cell, canStand, NOWHERE } from '../../board/terrain';
import type { Activation, FighterId, World } from '../world';
import { enemiesOf, isEngaged, occupantOf, standingEnemiesOf } from './fighters';

export const WALK = 4;
export const RUN = 8;
export const CRAWL = 2;
const JUMP_COST = 1;

/** How far the active fighter may still go: `walk` keeps its attack, and `most` is the limit. */
export function allowanceOf(world: World, { fighter, spent, attacked, rooted, disengaged }: Activation) {
  if (world.body[fighter].state === 'down') return { walk: CRAWL, most: CRAWL };
  if (disengaged) return { walk: 0, most: RUN };
  if (rooted || (attacked && spent) || isEngaged(world, fighter)) return { walk: 0, most: 0 };
  return attacked ? { walk: WALK, most: WALK } : { walk: WALK - spent, most: RUN - spent };
}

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
  return routes.filter(({ cell, cost }) => cost > 0 && contact.includes(cell));
}

export interface Jump extends Drop {
  runUp: Route;
  /** The run-up and the step off together. */
  cost: number;
}

/** For each cell that a fighter could jump down to, the lowest jump, and the nearest of those. */
export function jumpsOf(world: World, id: FighterId, budget: number): Jump[] {
  if (world.body[id].state === 'down' || budget < JUMP_COST) return [];
  const contested = contestedCells(world, id);
  const best = new Map<Cell, Jump>();
  for (const runUp of routesOf(world, id, budget - JUMP_COST)) {
    if (runUp.cost && contested.has(runUp.cell)) continue;
    for (const drop of dropsFrom(world.terrain, runUp.cell)) {
      if (drop.landing === NOWHERE || occupantOf(world, drop.landing) !== undefined || contested.has(drop.landing))
        continue;
      if (drop.storeys < (best.get(drop.landing)?.storeys ?? Number.POSITIVE_INFINITY)) {
        best.set(drop.landing, { ...drop, runUp, cost: runUp.cost + JUMP_COST });
      }
    }
  }
  return [...best.values()];
}
