import { cellName } from '../../board/cellNames';
import type { Route } from '../../board/paths';
import { type Cell, canStand, floorAt, pieceAt } from '../../board/terrain';
import { isStanding, nameOf, occupantOf, teamOf } from '../queries/fighters';
import { allowanceOf, isContested, routeOf } from '../queries/movement';
import { viewOf } from '../stealth/view';
import { giveMark } from '../systems/harm';
import { travel } from '../systems/travel';
import { endActivation } from '../systems/turnOrder';
import type { Turn } from '../turn';
import type { FighterId, World } from '../world';
import type { Handler, Refusal } from './command';
import { activationOf, whyNotMove } from './limits';

const budgetOf = (world: World) => allowanceOf(world, activationOf(world)).most;

export const routeTo = (world: World, id: FighterId, to: Cell) =>
  routeOf(viewOf(world, teamOf(world, id)), id, budgetOf(world), to);

export function whyNotStand(world: World, to: Cell): Refusal {
  const { terrain } = world;
  if (floorAt(terrain, to).id === 'air') return 'There is nothing to stand on there.';
  if (!canStand(terrain, to)) return `${pieceAt(terrain, to).name}: nobody can stop there.`;
  if (pieceAt(terrain, to).id === 'door') return 'The door is shut. Open it, or walk right through.';
  const occupant = occupantOf(world, to);
  if (occupant !== undefined) return `${nameOf(world, occupant)} is already there.`;
}

export const whyNotStop = (world: World, id: FighterId, to: Cell): Refusal =>
  whyNotStand(world, to) ??
  (isContested(world, id, to) ? 'Only a charge may end next to a standing enemy.' : undefined);

/** Sets out on a move that will cost this much in all, and says whether the route was completed. */
export function setOut(turn: Turn, id: FighterId, route: Route, cost = route.cost) {
  const { world } = turn;
  if (!isStanding(world, id)) return travel(turn, id, route, 'crawl');
  const { walk, keeps } = allowanceOf(world, activationOf(world));
  const { mark } = activationOf(world).stride;
  if (mark && cost > keeps) giveMark(turn, id, mark);
  return travel(turn, id, route, cost > walk ? 'run' : 'walk');
}

/** Only a fighter who could still shoot has something left to do. */
export function finishMove(turn: Turn, id: FighterId) {
  const { spent, attacked, disengaged, stride } = activationOf(turn.world);
  if (spent > stride.keeps || attacked || disengaged || !isStanding(turn.world, id)) endActivation(turn);
}

export const move: Handler<'move'> = {
  check({ world }, { fighter, to }) {
    const refusal = whyNotMove(world, fighter) ?? whyNotStop(world, fighter, to);
    if (refusal || routeTo(world, fighter, to)) return refusal;
    return `${cellName(world.terrain, to)} is out of reach: ${nameOf(world, fighter)} can move ${budgetOf(world)} more.`;
  },
  run(turn, { fighter, to }) {
    const route = routeTo(turn.world, fighter, to) as Route;
    if (setOut(turn, fighter, route)) finishMove(turn, fighter);
    else endActivation(turn);
  },
};
