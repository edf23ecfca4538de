// The commands that the lessons are written in.
import type { Order } from '../battle/commands/handlers';
import { activationOf } from '../battle/commands/limits';
import { chargesAmong, routesOf } from '../battle/queries/movement';
import type { FighterId, Table } from '../battle/world';
import { RUN } from '../battle/world';
import { cellNamed } from '../board/cellNames';
import type { FireMode } from '../rules/attack/fireModes';

const actorIn = ({ world }: Table) => activationOf(world).fighter;

export const end = (table: Table): Order => ({ type: 'end', fighter: actorIn(table) });

export const movesTo = (cells: string[]) => (table: Table) =>
  cells.map((name): Order => ({ type: 'move', fighter: actorIn(table), to: cellNamed(table.world.terrain, name) }));

/** A whole activation: the move, and then nothing. */
export const advanceTo = (cell: string) => (table: Table) =>
  activationOf(table.world).spent ? end(table) : movesTo([cell])(table)[0];

export const shot =
  (target: FighterId, slot: number, mode: FireMode = 'single') =>
  (table: Table): Order => ({ type: 'shoot', fighter: actorIn(table), target, slot, mode });

/** One for each cell in which the charge could end, the nearest first. */
export const chargesAt = (target: FighterId, held: number[]) => (table: Table) =>
  chargesAmong(table.world, target, routesOf(table.world, actorIn(table), RUN)).map(
    ({ cell }): Order => ({ type: 'charge', fighter: actorIn(table), target, to: cell, held }),
  );
