import type { LineOfFire } from '../../board/lineOfFire';
import { type Route, stepsOf } from '../../board/paths';
import type { Cell } from '../../board/terrain';
import { canHit } from '../../rules/steps/aim';
import type { FighterId, Gun, Table, World } from '../world';
import { fightersWhere, isEngaged, isStanding, strideOf, teamOf } from './fighters';
import { isInArc } from './guns';
import { isFree, wayOf } from './movement';
import { aimAt } from './shots';
import { sightOf } from './sight';

export interface Watcher {
  id: FighterId;
  /** Its line to a cell, if a shot along it could hit. */
  lineTo(cell: Cell): LineOfFire | undefined;
}

export function watcherWith(table: Table, id: FighterId, gun: Gun, mover: FighterId): Watcher {
  const { position } = table.world;
  const look = sightOf(table, id);
  const known: (boolean | undefined)[] = [];
  const { slot, mode } = gun;
  const reaches = ({ range, cover, smoke }: LineOfFire) =>
    canHit(aimAt(table, id, mover, { slot, mode, range, cover, smoke, moved: false, reaction: 'watch' }));
  return {
    id,
    lineTo(cell) {
      const line = look(position[id], cell);
      if (!line || !isInArc(table, id, gun.slot, cell)) return;
      known[line.index] ??= reaches(line);
      return known[line.index] ? line : undefined;
    },
  };
}

export function watchersOf(table: Table, mover: FighterId): Watcher[] {
  const { world } = table;
  if (world.hidden.includes(mover)) return [];
  return fightersWhere(world, (id) => world.watch[id] !== null && teamOf(world, id) !== teamOf(world, mover))
    .filter((id) => isStanding(world, id) && !isEngaged(world, id) && !strideOf(table, id).unable)
    .map((id) => watcherWith(table, id, world.watch[id] as Gun, mover));
}

/** The steps of a route at which the mover can be seen and stopped. */
export const openSteps = (world: World, mover: FighterId, route: Route) =>
  (wayOf(world, mover, route.cell) === 'under' ? [route] : stepsOf(route)).filter(({ cell }) =>
    isFree(world, cell, mover),
  );

export interface Ambush {
  watcher: FighterId;
  step: Route;
  line: LineOfFire;
}

/**
 * Where each watcher would fire on a move, earliest first. It picks the cell with the least cover, then short range,
 * then the first, among those where the mover could stop. The last cell of a charge is a melee, and so is safe.
 */
export function ambushesOn(
  world: World,
  watchers: readonly Watcher[],
  mover: FighterId,
  route: Route,
  charging: boolean,
): Ambush[] {
  if (!watchers.length) return [];
  const steps = openSteps(world, mover, route).filter((step) => !(charging && step === route));
  return watchers
    .flatMap(({ id, lineTo }) => {
      let best: Ambush | undefined;
      for (const step of steps) {
        const line = lineTo(step.cell);
        if (line && (!best || line.index < best.line.index)) best = { watcher: id, step, line };
      }
      return best ?? [];
    })
    .sort((a, b) => a.step.cost - b.step.cost);
}
