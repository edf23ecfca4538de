import { cellsInContact } from '../../board/contact';
import { type Route, stepsOf } from '../../board/paths';
import { pieceAt } from '../../board/terrain';
import type { EventOf } from '../events';
import { crossFlames } from '../hazards/conditions';
import { isStanding, isVehicle, strideOf, teamOf } from '../queries/fighters';
import { isFree, wayOf } from '../queries/movement';
import { lineBetween } from '../queries/sight';
import { ambushesOn, openSteps, watchersOf } from '../queries/watches';
import { getUnderWay } from '../riding/seating';
import { checkpointsOn } from '../scenario/props';
import { STATES } from '../states';
import { faceScreamers, faceSpotting, makeNoise, reveal } from '../stealth/alarm';
import { spottingOn } from '../stealth/spotting';
import type { Turn } from '../turn';
import type { FighterId, World } from '../world';
import { breatheIn, gasIncidents } from './gases';
import { endWatch, giveMark, shedMark } from './harm';
import { fire } from './shooting';
import { trapIncidents } from './traps';

type Gait = EventOf<'moved'>['gait'];

/** Something that happens as a mover reaches a step. */
interface Incident {
  step: Route;
  /** It gives true if the mover stops there. */
  happen(): unknown;
}

/** Says whether the mover can carry on afterwards. */
function weathers(turn: Turn, mover: FighterId, happen: () => unknown) {
  const { position, body } = turn.world;
  const [cell, { state }, { unable, run }] = [position[mover], body[mover], strideOf(turn, mover)];
  if (happen() === true) return false;
  const after = strideOf(turn, mover);
  const halted = after.unable !== unable || (run > 0 && after.run === 0);
  return turn.world.position[mover] === cell && body[mover].state === state && !halted;
}

function springWatch(turn: Turn, watcher: FighterId, mover: FighterId) {
  const gun = turn.world.watch[watcher];
  // An earlier shot may have set off a grenade beside it, or destroyed the corner that one of the two leant round.
  if (!gun || !lineBetween(turn, watcher, mover)) return;
  endWatch(turn, watcher);
  fire(turn, watcher, mover, gun, 'watch');
}

/** The route as far as the first unspotted enemy that it would brush past, and who that is. */
function cutShort(world: World, mover: FighterId, route: Route) {
  const lurkers = world.hidden.filter((id) => teamOf(world, id) !== teamOf(world, mover));
  const steps = lurkers.length ? (wayOf(world, mover, route.cell) === 'under' ? [route] : stepsOf(route)) : [];
  for (const step of steps) {
    const found = lurkers.filter((id) =>
      [step.cell, ...cellsInContact(world.terrain, step.cell)].includes(world.position[id]),
    );
    if (!found.length) continue;
    let last = step;
    while (last.previous && !isFree(world, last.cell, mover)) last = last.previous;
    return { route: last, found };
  }
  return { route, found: [] };
}

function groundIncidents(turn: Turn, fighter: FighterId, route: Route): Incident[] {
  const { world, emit } = turn;
  if (wayOf(world, fighter, route.cell) !== 'foot') return [];
  const steps = stepsOf(route);
  const on = (id: string) => steps.filter(({ cell }) => pieceAt(world.terrain, cell).id === id);
  return [
    ...on('door').map(({ cell, previous }) => ({
      step: previous as Route,
      happen: () => emit({ type: 'terrainSet', cells: [cell], piece: 'd', cause: 'door' }),
    })),
    ...on('flames').map(({ cost }) => ({
      step: openSteps(world, fighter, route).find((step) => step.cost >= cost) ?? route,
      happen: () => crossFlames(turn, fighter),
    })),
    ...(isVehicle(world, fighter) ? checkpointsOn(world, fighter, steps) : []).map(({ step, prop }) => ({
      step,
      happen: () => emit({ type: 'checkpointPassed', prop, fighter }),
    })),
  ];
}

function gaitOf(world: World, fighter: FighterId, route: Route, gait: Gait): Gait {
  const way = wayOf(world, fighter, route.cell);
  if (way !== 'foot') return way === 'air' ? 'fly' : 'tunnel';
  return isVehicle(world, fighter) ? 'drive' : gait;
}

/** Moves a fighter along a route, through all that awaits it there. Says whether it arrived. */
export function travel(turn: Turn, fighter: FighterId, wanted: Route, pace: Gait, quietly = false): boolean {
  const { world, emit } = turn;
  const { route, found } = cutShort(world, fighter, wanted);
  const gait = gaitOf(world, fighter, route, pace);
  const steps = stepsOf(route);
  let spent = 0;
  const advanceTo = ({ cost }: Route) => {
    const path = steps.filter((step) => step.cost > spent && step.cost <= cost).map(({ cell }) => cell);
    if (!path.length) return;
    if (gait === 'tunnel') giveMark(turn, fighter, STATES.burrowed);
    emit({ type: 'moved', fighter, path, gait, cost: cost - spent });
    if (gait === 'tunnel') shedMark(turn, fighter, STATES.burrowed);
    spent = cost;
  };
  getUnderWay(turn, fighter);
  if (gait === 'drive') makeNoise(turn, fighter, 'An engine roars');
  const spotting = quietly ? undefined : spottingOn(turn, fighter, route, pace !== 'walk');
  const incidents: Incident[] = [
    ...groundIncidents(turn, fighter, route),
    ...gasIncidents(turn, fighter, route),
    ...trapIncidents(turn, fighter, route, pace !== 'walk'),
    ...(spotting ? [{ step: spotting.step, happen: () => faceSpotting(turn, fighter, spotting) }] : []),
    ...ambushesOn(world, watchersOf(turn, fighter), fighter, route, pace === 'charge' && route === wanted).map(
      ({ watcher, step }) => ({ step, happen: () => springWatch(turn, watcher, fighter) }),
    ),
  ];
  for (const { step, happen } of incidents.sort((a, b) => a.step.cost - b.step.cost)) {
    advanceTo(step);
    if (!weathers(turn, fighter, happen)) return false;
  }
  advanceTo(route);
  for (const lurker of found) reveal(turn, lurker);
  if (steps.length) faceScreamers(turn, fighter);
  return !found.length;
}

/** A fighter who lands from a jump has moved into sight like any other. */
export function springWatchesOnLanding(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  breatheIn(turn, fighter);
  for (const { id, lineTo } of watchersOf(turn, fighter)) {
    if (isStanding(world, fighter) && lineTo(world.position[fighter])) springWatch(turn, id, fighter);
  }
}
