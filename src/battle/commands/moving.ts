import { cellName } from '../../board/cellNames';
import type { Route } from '../../board/paths';
import { type Cell, canStand, floorAt, pieceAt } from '../../board/terrain';
import { isStanding, nameOf, occupantOf } from '../queries/fighters';
import { allowanceOf, contestedCells, type Jump, jumpsOf, routesOf, WALK } from '../queries/movement';
import { jumpDown } from '../systems/attacks';
import { springWatchesOnLanding, travel } from '../systems/travel';
import { endActivation } from '../systems/turnOrder';
import type { Turn } from '../turn';
import type { FighterId, World } from '../world';
import type { Handler, Refusal } from './command';
import { activationOf, whyNotMove } from './limits';

const budgetOf = (world: World) => allowanceOf(world, activationOf(world)).most;

export const routeTo = (world: World, id: FighterId, to: Cell) =>
  routesOf(world, id, budgetOf(world)).find(({ cell }) => cell === to);

function whyNotStop(world: World, id: FighterId, to: Cell): Refusal {
  const { terrain } = world;
  if (floorAt(terrain, to).id === 'air') return 'There is nothing to stand on there.';
  if (!canStand(terrain, to)) return `${pieceAt(terrain, to).name}: nobody can stop there.`;
  const occupant = occupantOf(world, to);
  if (occupant !== undefined) return `${nameOf(world, occupant)} is already there.`;
  if (contestedCells(world, id).has(to)) return 'Only a charge may end next to a standing enemy.';
}

function gaitFor(world: World, id: FighterId, cost: number) {
  if (!isStanding(world, id)) return 'crawl';
  return cost > allowanceOf(world, activationOf(world)).walk ? 'run' : 'walk';
}

/** Only a fighter who has done no more than walk still has something to do. */
function finishMove(turn: Turn, id: FighterId) {
  const { spent, attacked, disengaged } = activationOf(turn.world);
  if (spent > WALK || attacked || disengaged || !isStanding(turn.world, id)) endActivation(turn);
}

export const move: Handler<'move'> = {
  check({ world }, { fighter, to }) {
    const refusal = whyNotMove(world, fighter) ?? whyNotStop(world, fighter, to);
    if (refusal || routeTo(world, fighter, to)) return refusal;
    return `${cellName(world.terrain, to)} is out of reach: ${nameOf(world, fighter)} can move ${budgetOf(world)} more.`;
  },
  run(turn, { fighter, to }) {
    const route = routeTo(turn.world, fighter, to) as Route;
    if (travel(turn, fighter, route, gaitFor(turn.world, fighter, route.cost))) finishMove(turn, fighter);
    else endActivation(turn);
  },
};

const jumpTo = (world: World, id: FighterId, to: Cell) =>
  jumpsOf(world, id, budgetOf(world)).find(({ landing }) => landing === to);

export const jump: Handler<'jump'> = {
  check({ world }, { fighter, to }) {
    const refusal = whyNotMove(world, fighter) ?? whyNotStop(world, fighter, to);
    if (refusal || jumpTo(world, fighter, to)) return refusal;
    return `${nameOf(world, fighter)} cannot reach an edge above ${cellName(world.terrain, to)}.`;
  },
  run(turn, { fighter, to }) {
    const leap = jumpTo(turn.world, fighter, to) as Jump;
    if (!travel(turn, fighter, leap.runUp, gaitFor(turn.world, fighter, leap.cost))) return endActivation(turn);
    jumpDown(turn, fighter, leap, leap.cost - leap.runUp.cost);
    springWatchesOnLanding(turn, fighter);
    finishMove(turn, fighter);
  },
};
