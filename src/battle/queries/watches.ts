import type { LineOfFire } from '../../board/lineOfFire';
import { type Route, stepsOf } from '../../board/paths';
import type { Cell } from '../../board/terrain';
import type { Aim } from '../../rules/steps/aim';
import { canHit } from '../../rules/steps/aim';
import type { FighterId, Gun, Table, World } from '../world';
import { isEngaged, standingEnemiesOf, strideOf } from './fighters';
import { isFree } from './movement';
import { shotAt } from './shots';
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
  const reaches = ({ range, cover, smoke }: LineOfFire) => {
    const { volley } = shotAt(table, id, mover, { ...gun, range, cover, smoke, moved: false, reaction: 'watch' });
    return canHit(volley?.aim as Aim);
  };

  return {
    id,
    lineTo(cell) {
      const line = look(position[id], cell);
      if (!line) return;
      known[line.index] ??= reaches(line);
      return known[line.index] ? line : undefined;
    },
  };
}

export function watchersOf(table: Table, mover: FighterId): Watcher[] {
  const { world } = table;
  return standingEnemiesOf(world, mover)
    .filter((id) => world.watch[id] && !isEngaged(world, id) && !strideOf(table, id).unable)
    .map((id) => watcherWith(table, id, world.watch[id] as Gun, mover));
}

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
  const steps = stepsOf(route).filter((step) => isFree(world, step.cell, mover) && !(charging && step === route));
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
