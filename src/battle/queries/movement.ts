import { cellsInContact } from '../../board/contact';
import { type Mobility, type Route, routeBetween, routesFrom } from '../../board/paths';
import { type Cell, canStand, perTerrain, pieceAt, storeyOf } from '../../board/terrain';
import { type Activation, type FighterId, type World, walkOf } from '../world';
import { enemiesOf, grapplersAround, grapples, isEngaged, natureOf, occupantOf, teamOf } from './fighters';
import { gassedCells } from './gases';
import { trappedCells } from './traps';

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
  const walk = walkOf(stride);
  return attacked
    ? allow(walk, Math.min(walk, stride.run))
    : allow(walk - spent, stride.run - spent, stride.keeps - spent);
}

/** Twice a walk, however fast the fighter runs. */
export const chargeReachOf = ({ activation }: World) => 2 * walkOf(activation?.stride) - (activation?.spent ?? 0);

export const isFree = (world: World, cell: Cell, mover: FighterId) =>
  canStand(world.terrain, cell) &&
  pieceAt(world.terrain, cell).id !== 'door' &&
  (occupantOf(world, cell) ?? mover) === mover;

export const flamesIn = perTerrain(({ pieces }): Cell[] => Array.from(pieces.matchAll(/F/g), ({ index }) => index));

/** The first list, and those of the second that end elsewhere. */
function preferring(routes: Route[], others: Route[]) {
  if (!others.length) return routes;
  const reached = new Set(routes.map(({ cell }) => cell));
  return [...routes, ...others.filter(({ cell }) => !reached.has(cell))];
}

/** How a fighter gets to a cell. One who can tunnel always does, from ground to ground. */
export function wayOf(world: World, id: FighterId, to: Cell) {
  const { moves } = natureOf(world, id);
  if (!moves || world.body[id].state === 'down') return 'foot';
  if (moves === 'flies') return 'air';
  const level = !storeyOf(world.terrain, world.position[id]) && !storeyOf(world.terrain, to);
  return moves === 'tunnels' && level ? 'under' : 'foot';
}

/** With a `goal`, the route there is the only one. */
function crossings(world: World, id: FighterId, budget: number, goal?: Cell): Route[] {
  const { terrain, position } = world;
  const { moves, grounded } = natureOf(world, id);
  const start = position[id];
  const routesWith = (mobility: Mobility) => {
    if (goal === undefined) return routesFrom(terrain, start, mobility);
    const route = routeBetween(terrain, start, goal, mobility);
    return route ? [route] : [];
  };
  if (wayOf(world, id, start) === 'air') return routesWith({ budget, way: 'air' });
  const blocked = enemiesOf(world, id).map((enemy) => position[enemy]);
  const mobility = { budget, blocked, grounded, crawling: world.body[id].state === 'down' || moves === 'drives' };
  const direct = routesWith(mobility);
  if (wayOf(world, id, start) === 'under') return preferring(routesWith({ budget, way: 'under' }), direct);
  const perils =
    world.traps.length || world.clouds.length
      ? [...flamesIn(terrain), ...trappedCells(world, id), ...gassedCells(world)]
      : flamesIn(terrain);
  return perils.length ? preferring(routesWith({ ...mobility, blocked: [...blocked, ...perils] }), direct) : direct;
}

/** Routes to every cell that a fighter could stop in, its own included, whoever is next to it. They go round flames, gas and known traps if they can. */
export const routesOf = (world: World, id: FighterId, budget: number) =>
  crossings(world, id, budget).filter(({ cell }) => isFree(world, cell, id));

/** The one of those that ends in a cell. */
export const routeOf = (world: World, id: FighterId, budget: number, to: Cell): Route | undefined =>
  isFree(world, to, id) ? crossings(world, id, budget, to)[0] : undefined;

/** The cells in which only a charge may end. */
export function contestedCells(world: World, id: FighterId): Set<Cell> {
  const cells = new Set<Cell>();
  if (natureOf(world, id).unheld) return cells;
  for (const enemy of enemiesOf(world, id).filter((each) => grapples(world, each)))
    for (const cell of cellsInContact(world.terrain, world.position[enemy])) cells.add(cell);
  return cells;
}

/** Whether it is among those. */
export function isContested(world: World, id: FighterId, cell: Cell) {
  return !natureOf(world, id).unheld && grapplersAround(world, teamOf(world, id), cell).length > 0;
}

export function movesAmong(world: World, id: FighterId, routes: readonly Route[]): Route[] {
  const contested = contestedCells(world, id);
  return routes.filter(({ cell, cost }) => cost > 0 && !contested.has(cell));
}

export function chargesAmong(world: World, target: FighterId, routes: readonly Route[]): Route[] {
  const contact = cellsInContact(world.terrain, world.position[target]);
  return routes.filter(({ cell, cost }) => cost > 0 && cost <= chargeReachOf(world) && contact.includes(cell));
}
