import type { FighterId, Table } from '../../../battle/world';
import type { Guidance } from '../guidance';
import { zoneOfWatch } from '../watchZones';

/** Adds the whole zone of the fighter being looked at, if that fighter is watching. */
export function withWatchOf(table: Table, id: FighterId | undefined, guidance: Guidance): Guidance {
  if (id === undefined || !table.world.watch[id]) return guidance;
  return { ...guidance, overlay: { ...guidance.overlay, watched: zoneOfWatch(table, id) } };
}
