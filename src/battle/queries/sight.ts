// What a fighter sees, once smoke is allowed for.

import { type Fan, fanOf, type LineOfFire, lineFrom, lineTo, throughSmoke } from '../../board/lineOfFire';
import { isSmoked } from '../../board/templates';
import type { Cell } from '../../board/terrain';
import type { FighterId, Table, World } from '../world';
import { hasFeat, isOnBoard, teamOf } from './fighters';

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

/** The lines between where one fighter stands and any cell that `visitor` might go to. */
export function sightAround(table: Table, id: FighterId, visitor: FighterId): Pick<Fan, 'out' | 'back'> {
  const { terrain, position, clouds } = table.world;
  if (!clouds.length) return fanOf(terrain, position[id]);
  const [own, theirs] = [sightOf(table, id), sightOf(table, visitor, lineTo)];
  return { out: (cell) => own(position[id], cell), back: (cell) => theirs(cell, position[id]) };
}

export const lineBetween = (table: Table, shooter: FighterId, target: FighterId) =>
  sightOf(table, shooter)(table.world.position[shooter], table.world.position[target]);

export const teamSees = (world: World, team: number, cell: Cell) =>
  world.position.some(
    (from, id) =>
      isOnBoard(world, id) &&
      teamOf(world, id) === team &&
      lineFrom(world.terrain, from, cell) &&
      !isSmoked(world.terrain, world.clouds, from, cell),
  );
