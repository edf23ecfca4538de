// The cells in which a mover would draw a watcher's fire.

import { enemiesOf, isEngaged } from '../../battle/queries/fighters';
import { type Watcher, watchersOf, watcherWith } from '../../battle/queries/watches';
import { SPOTTING_REACH, sentriesAgainst, spottingAt } from '../../battle/stealth/spotting';
import type { FighterId, Gun, Table, World } from '../../battle/world';
import { standableCells } from '../../board/features';
import { type Cell, distance } from '../../board/terrain';
import { remember } from '../remember';

const cellsUnder = (
  { terrain, position }: World,
  watchers: readonly Watcher[],
  cells: readonly Cell[] = standableCells(terrain),
) => cells.filter((cell) => watchers.some(({ id, lineTo }) => cell !== position[id] && lineTo(cell)));

const zones = new WeakMap<World, Map<string, Cell[]>>();

/** The cells in which a watch with this gun could hit at least one enemy. */
export function zoneWith(table: Table, fighter: FighterId, gun: Gun): Cell[] {
  const { world } = table;
  const known = remember(zones, world, () => new Map());
  return remember(known, `${fighter} ${gun.slot} ${gun.mode}`, () =>
    cellsUnder(
      world,
      enemiesOf(world, fighter).map((enemy) => watcherWith(table, fighter, gun, enemy)),
    ),
  );
}

/** Empty if the fighter is not watching, or must hold its fire in a melee. */
export function zoneOfWatch(table: Table, watcher: FighterId): Cell[] {
  const gun = table.world.watch[watcher];
  return gun && !isEngaged(table.world, watcher) ? zoneWith(table, watcher, gun) : [];
}

/** Those of some cells in which the mover would be fired on. */
export const watchedAmong = (table: Table, mover: FighterId, cells: readonly Cell[]) =>
  cellsUnder(table.world, watchersOf(table, mover), cells);

const guarded = new WeakMap<World, Map<FighterId, Cell[]>>();

/** The cells around an unspotted fighter in which a sentry might notice it. */
export function guardedCells(table: Table, id: FighterId): Cell[] | undefined {
  const { world } = table;
  if (!world.hidden.includes(id)) return;
  const known = remember(guarded, world, () => new Map());
  return remember(known, id, () => {
    const sentries = sentriesAgainst(world, id);
    return standableCells(world.terrain).filter(
      (cell) =>
        distance(world.terrain, world.position[id], cell) <= SPOTTING_REACH &&
        sentries.some((sentry) => spottingAt(table, id, cell, false, [sentry])),
    );
  });
}
