import { teamOf } from '../../battle/queries/fighters';
import { groundOf, nextCheckpointOf } from '../../battle/scenario/goals';
import type { FighterId, World } from '../../battle/world';
import { type Cell, distance, NOWHERE, pieceAt } from '../../board/terrain';
import type { PropKind } from '../../content/props';
import type { Thing } from '../order';

const NAMES: Partial<Record<Thing, string>> = { exit: 'way out', goal: 'objective', checkpoint: 'next checkpoint' };

export const thingName = (thing: Thing) => `the ${NAMES[thing] ?? thing}`;
export const lackOf = (thing: Thing) => `There is no sign of ${thingName(thing)}.`;

function allCellsOf(world: World, id: FighterId, thing: Thing): readonly Cell[] {
  const { terrain, props } = world;
  const waiting = (wanted: PropKind) =>
    props.flatMap(({ kind, cell, doneBy }) => (kind === wanted && doneBy === null && cell !== NOWHERE ? cell : []));
  const pieces = (...ids: string[]) =>
    Array.from(terrain.pieces, (_, cell) => cell).filter((cell) => ids.includes(pieceAt(terrain, cell).id));
  switch (thing) {
    case 'loot':
    case 'cache':
    case 'cage':
      return waiting(thing);
    case 'goal':
      return waiting('site');
    case 'machine':
      return waiting('site').length ? waiting('site') : pieces('machine');
    case 'exit':
      return groundOf(world, 'exit', teamOf(world, id));
    case 'checkpoint':
      return waiting(thing).length ? [props[nextCheckpointOf(world, id)].cell] : [];
    case 'door':
      return pieces('door', 'doorway');
    case 'wall':
      return pieces('wall', 'lowWall');
    default:
      return pieces(thing);
  }
}

export const nearestFirst = ({ terrain, position }: World, id: FighterId, cells: readonly Cell[]) =>
  cells.toSorted((a, b) => distance(terrain, position[id], a) - distance(terrain, position[id], b));

/** Nearest first. */
export const cellsOf = (world: World, id: FighterId, thing: Thing) =>
  nearestFirst(world, id, allCellsOf(world, id, thing));
