// Setting a scenario's things out, and keeping track of them.

import { type Route, routesFrom } from '../../board/paths';
import { type Cell, canStand, distance, isBoardEdge, NOWHERE, SIDES, shifted } from '../../board/terrain';
import { ATTACKERS, DEFENDERS } from '../../content/scenario';
import { fightersWhere, hasSetting, isOnBoard, isStanding, isVehicle, teamOf } from '../queries/fighters';
import { ridersOf } from '../riding/queries';
import { getUnderWay } from '../riding/seating';
import { endWatch } from '../systems/harm';
import type { Turn } from '../turn';
import type { FighterId, World } from '../world';
import { gangTeams, groundOf, nextCheckpointOf, propsOfKind, roleOf, standingInBase, troopsOfTeam } from './goals';

const BASE_MARGIN = 2;
const CHECKPOINT_REACH = 1.5;

export function setOutProps({ world, emit }: Turn) {
  const { scenario, objectives, zones } = world;
  if (!scenario) return;
  const used = { stash: 0, caches: 0, checkpoints: 0 };
  for (const { kind, at, count } of scenario.props) {
    for (const cell of objectives[at].slice(used[at], used[at] + count)) {
      const fighter = kind === 'cage' ? scenario.prisoner : undefined;
      if (fighter !== undefined) emit({ type: 'placed', fighter, cell });
      emit({ type: 'propPlaced', kind, cell, fighter });
    }
    used[at] += count;
  }
  for (const team of gangTeams(world)) {
    const exit = roleOf(world, team)?.exit;
    if (exit)
      emit({
        type: 'groundMarked',
        kind: 'exit',
        team,
        cells: [...(exit === 'home' ? zones[team] : farEdgeOf(world))],
      });
  }
}

/** A race has a flying start. */
export function startEngines(turn: Turn) {
  const { world } = turn;
  if (!propsOfKind(world, 'checkpoint').length) return;
  for (const id of fightersWhere(world, (each) => isVehicle(world, each))) getUnderWay(turn, id);
}

/** The rim of the ground around the defenders. */
function farEdgeOf(world: World) {
  const [home] = world.zones[ATTACKERS];
  const cells = around(world, world.zones[DEFENDERS], 3 * BASE_MARGIN);
  const gap = (cell: Cell) => distance(world.terrain, home, cell);
  const furthest = Math.max(...cells.map(gap));
  return cells.filter((cell) => isBoardEdge(world.terrain, cell) || gap(cell) >= furthest - BASE_MARGIN);
}

const around = ({ terrain }: World, cells: readonly Cell[], budget: number) =>
  [...new Set(cells.flatMap((start) => routesFrom(terrain, start, { budget }).map(({ cell }) => cell)))].filter(
    (cell) => canStand(terrain, cell),
  );

export function markBase({ world, emit }: Turn) {
  if (!groundOf(world, 'base', DEFENDERS).length)
    emit({
      type: 'groundMarked',
      kind: 'base',
      team: DEFENDERS,
      cells: around(world, world.zones[DEFENDERS], BASE_MARGIN),
    });
}

export function breach(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  if (!world.breached && teamOf(world, fighter) !== DEFENDERS && hasSetting(turn, 'base'))
    turn.emit({ type: 'breached', fighter });
}

/** With whoever it carries. */
export function getAway(turn: Turn, fighter: FighterId) {
  for (const load of ridersOf(turn.world, fighter)) getAway(turn, load);
  endWatch(turn, fighter);
  turn.emit({ type: 'left', fighter, how: 'escaped' });
}

const isAtExit = (world: World, id: FighterId) =>
  groundOf(world, 'exit', teamOf(world, id)).includes(world.position[id]);

/** Where the fighter last was, or the edge of the pit that has just swallowed it. */
function restingPlaceOf({ world: { terrain, lastCell }, events }: Turn, fighter: FighterId) {
  if (lastCell[fighter] !== NOWHERE) return lastCell[fighter];
  const fall = events.findLast((event) => event.type === 'fell');
  const edges = fall ? SIDES.map((side) => shifted(terrain, fall.over, ...side)) : [];
  return edges.find((cell) => canStand(terrain, cell)) ?? NOWHERE;
}

/** Loot falls with its bearer, and is safe once home. So is the prisoner. */
export function propSystem(turn: Turn) {
  const { world, emit } = turn;
  for (const [prop, { carrier: fighter }] of world.props.entries()) {
    if (fighter === null) continue;
    if (!isStanding(world, fighter))
      emit({ type: 'propMoved', prop, fighter, how: 'dropped', cell: restingPlaceOf(turn, fighter) });
    else if (isAtExit(world, fighter)) emit({ type: 'propMoved', prop, fighter, how: 'banked', cell: NOWHERE });
  }
  const prisoner = world.scenario?.prisoner;
  if (prisoner !== undefined && world.caged === null && isOnBoard(world, prisoner) && isAtExit(world, prisoner))
    getAway(turn, prisoner);
  const base = groundOf(world, 'base', DEFENDERS);
  const isInside = (id: FighterId) =>
    isStanding(world, id) && !world.hidden.includes(id) && base.includes(world.position[id]);
  for (const id of base.length && !world.breached ? troopsOfTeam(world, ATTACKERS).filter(isInside) : [])
    breach(turn, id);
}

export function baseHeldSystem({ world, emit }: Turn) {
  if (!roleOf(world, ATTACKERS)?.goals.some(({ kind }) => kind === 'seize')) return;
  const rounds = standingInBase(world, ATTACKERS) > standingInBase(world, DEFENDERS) ? world.held + 1 : 0;
  if (rounds !== world.held) emit({ type: 'baseHeld', rounds });
}

/** The steps of a drive at which it passes checkpoints, in order. */
export function checkpointsOn(world: World, vehicle: FighterId, steps: readonly Route[]) {
  const passed: { step: Route; prop: number }[] = [];
  if (!world.props.some(({ kind }) => kind === 'checkpoint')) return passed;
  for (const step of steps) {
    const prop = nextCheckpointOf({ ...world, passes: [...world.passes, ...passed.map(() => vehicle)] }, vehicle);
    if (distance(world.terrain, step.cell, world.props[prop].cell) <= CHECKPOINT_REACH) passed.push({ step, prop });
  }
  return passed;
}
