import { type Route, stepsOf } from '../../board/paths';
import type { EventOf } from '../events';
import { isStanding, strideOf } from '../queries/fighters';
import { ambushesOn, watchersOf } from '../queries/watches';
import type { Turn } from '../turn';
import type { FighterId } from '../world';
import { endWatch } from './harm';
import { fire } from './shooting';

/** Fires a watcher's shot, and says whether the mover can carry on. */
function springWatch(turn: Turn, watcher: FighterId, mover: FighterId) {
  const { position, body, watch } = turn.world;
  const [cell, { state }, gun] = [position[mover], body[mover], watch[watcher]];
  // An earlier shot may have set off a grenade beside it.
  if (!gun) return true;
  const { unable } = strideOf(turn, mover);
  endWatch(turn, watcher);
  fire(turn, watcher, mover, gun, 'watch');
  return position[mover] === cell && body[mover].state === state && strideOf(turn, mover).unable === unable;
}

/** Moves a fighter along a route, under the fire of any who watch it. Says whether it arrived. */
export function travel(turn: Turn, fighter: FighterId, route: Route, gait: EventOf<'moved'>['gait']): boolean {
  const steps = stepsOf(route);
  let spent = 0;
  const advanceTo = ({ cost }: Route) => {
    const path = steps.filter((step) => step.cost > spent && step.cost <= cost).map(({ cell }) => cell);
    if (path.length) turn.emit({ type: 'moved', fighter, path, gait, cost: cost - spent });
    spent = cost;
  };
  for (const { watcher, step } of ambushesOn(
    turn.world,
    watchersOf(turn, fighter),
    fighter,
    route,
    gait === 'charge',
  )) {
    advanceTo(step);
    if (!springWatch(turn, watcher, fighter)) return false;
  }
  advanceTo(route);
  return true;
}

/** A fighter who lands from a jump has moved into sight like any other. */
export function springWatchesOnLanding(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  for (const { id, lineTo } of watchersOf(turn, fighter)) {
    if (isStanding(world, fighter) && lineTo(world.position[fighter])) springWatch(turn, id, fighter);
  }
}
