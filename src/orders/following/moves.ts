// The ways to follow an order to move.
import { remotenessIn } from '../../ai/ground/errands';
import { surveyFor } from '../../ai/ground/survey';
import { isRacing } from '../../ai/riding';
import { refusalOf } from '../../battle/commands/handlers';
import { activationOf, whyNotMove } from '../../battle/commands/limits';
import { isStanding, isVehicle, nameOf, natureOf, standingEnemiesOf } from '../../battle/queries/fighters';
import { jumpsOf } from '../../battle/queries/jumps';
import { allowanceOf, movesAmong, routesOf } from '../../battle/queries/movement';
import type { Table } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import { type Route, walkingCosts } from '../../board/paths';
import { type Cell, distance } from '../../board/terrain';
import type { Deed } from '../order';
import type { Act, Ways } from './act';
import { targetsOf } from './targets';
import { cellsOf, lackOf } from './things';

/** Of many cells that would do, only the nearest few are tried. */
const MOST_GOALS = 6;

export function moveAlong({ world }: Table, route: Route): Act {
  const activation = activationOf(world);
  const { fighter } = activation;
  const pace = isStanding(world, fighter)
    ? route.cost > allowanceOf(world, activation).walk
      ? 'Run'
      : 'Walk'
    : 'Crawl';
  const verb = isVehicle(world, fighter)
    ? 'Drive'
    : world.carrier[fighter] === null
      ? pace
      : `Get down and ${pace.toLowerCase()}`;
  const text = `${verb} to ${cellName(world.terrain, route.cell)}`;
  return { order: { type: 'move', fighter, to: route.cell }, text, route, cost: route.cost };
}

export function movesOpen({ world }: Table, pace: 'walk' | 'most') {
  const activation = activationOf(world);
  const { fighter } = activation;
  return movesAmong(world, fighter, routesOf(world, fighter, allowanceOf(world, activation)[pace]));
}

/** Every move that improves on staying put, best first; and then staying put. */
function* improving(table: Table, pace: 'walk' | 'most', badness: (cell: Cell) => number): Iterable<Act[]> {
  const { world } = table;
  const here = badness(world.position[activationOf(world).fighter]);
  const better = movesOpen(table, pace)
    .map((route) => ({ route, bad: badness(route.cell) }))
    .filter(({ bad }) => bad < here)
    .sort((a, b) => a.bad - b.bad || a.route.cost - b.route.cost);
  for (const { route } of better) yield [moveAlong(table, route)];
  yield [];
}

/** By the way round, or as the crow flies where no way leads. */
function remotenessFrom({ world }: Table, goals: readonly Cell[]) {
  const { terrain } = world;
  const wheeled = isVehicle(world, activationOf(world).fighter);
  const fields = goals.map((goal) => ({ goal, costs: walkingCosts(terrain, goal, wheeled) }));
  const far = terrain.floors.length;
  return (cell: Cell) =>
    Math.min(...fields.map(({ goal, costs }) => Math.min(costs[cell], far + distance(terrain, goal, cell))));
}

function toCell(table: Table, { verb }: Deed, to: Cell): Ways {
  const { world } = table;
  const activation = activationOf(world);
  const { fighter } = activation;
  const name = cellName(world.terrain, to);
  if (world.position[fighter] === to) return [[]];
  const route = movesOpen(table, 'most').find(({ cell }) => cell === to);
  const jump = verb === 'jump' && jumpsOf(table, activation).find(({ landing }) => landing === to);
  if (jump)
    return [[{ order: { type: 'jump', fighter, to }, text: `Jump to ${name}`, route: jump.runUp, cost: jump.cost }]];
  if (!route) return refusalOf(table, { type: verb === 'jump' ? 'jump' : 'move', fighter, to }) as string;
  if (verb === 'walk' && route.cost > allowanceOf(world, activation).walk) return `${name} is too far for a walk.`;
  return [[moveAlong(table, route)]];
}

/** To the nearest cell, which leaves the most for what follows. */
function waysDown(table: Table): Ways {
  const { fighter } = activationOf(table.world);
  const steps = movesOpen(table, 'walk').sort((a, b) => a.cost - b.cost);
  if (!steps.length) return whyNotMove(table.world, fighter) ?? 'There is nowhere to get down.';
  return steps.slice(0, MOST_GOALS).map((route) => [moveAlong(table, route)]);
}

export function waysToMove(table: Table, deed: Deed): Ways {
  const { world } = table;
  const { fighter, attacked, disengaged } = activationOf(world);
  const { verb, cell, target, thing, towards } = deed;
  const afoot = `${nameOf(world, fighter)} is not aboard anything.`;
  if (verb === 'drive' && !natureOf(world, fighter).seats) return afoot;
  if (verb === 'alight') return world.carrier[fighter] === null ? afoot : waysDown(table);
  if (cell !== undefined && !towards && verb !== 'advance') return toCell(table, deed, cell);
  const refusal = whyNotMove(world, fighter);
  if (refusal) return refusal;
  const pace = !disengaged && (verb === 'walk' || (verb === 'cover' && !attacked)) ? 'walk' : 'most';
  if (cell !== undefined) return improving(table, pace, remotenessFrom(table, [cell]));
  if (thing === 'goal' || (verb === 'drive' && isRacing(world, fighter) && !thing && target === undefined))
    return improving(table, pace, remotenessIn(world, fighter));
  if (thing && target === undefined && verb !== 'cover') {
    const cells = cellsOf(world, fighter, thing);
    if (!cells.length) return lackOf(thing);
    const remoteness = remotenessFrom(table, cells.slice(0, MOST_GOALS));
    return improving(table, pace, (each) => (verb === 'back' ? -1 : 1) * (cells.includes(each) ? 0 : remoteness(each)));
  }
  if (verb === 'cover') {
    const { danger } = surveyFor(table, fighter, attacked);
    return improving(table, pace, danger);
  }
  const targets = target === undefined ? standingEnemiesOf(world, fighter) : targetsOf(world, fighter, deed);
  if (typeof targets === 'string') return targets;
  const remoteness = remotenessFrom(
    table,
    targets.map((id) => world.position[id]),
  );
  return improving(table, pace, verb === 'back' ? (each) => -remoteness(each) : remoteness);
}
