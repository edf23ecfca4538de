// What a fighter sees, once smoke is allowed for.
import { type LineOfFire, lineFrom, throughSmoke } from '../../board/lineOfFire';
import { isSmoked } from '../../board/templates';
import type { Cell } from '../../board/terrain';
import type { FighterId, Table } from '../world';
import { hasFeat } from './fighters';

export type Sight = (from: Cell, to: Cell) => LineOfFire | undefined;

/** `trace` is `lineFrom` or `lineTo`, whichever suits the calls to come. */
export function sightOf(table: Table, id: FighterId, trace = lineFrom): Sight {
  const { terrain, clouds } = table.world;
  if (!clouds.length) return (from, to) => trace(terrain, from, to);
  const pierces = hasFeat(table, id, 'seeThroughSmoke');
  return (from, to) => {
    const line = trace(terrain, from, to);
    if (!line || !isSmoked(terrain, clouds, from, to)) return line;
    return pierces ? throughSmoke(line) : undefined;
  };
}

export const lineBetween = (table: Table, shooter: FighterId, target: FighterId) =>
  sightOf(table, shooter)(table.world.position[shooter], table.world.position[target]);
