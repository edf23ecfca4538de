// What a fighter could do from a cell, and what could be done to it there.

import { isStanding } from '../../battle/queries/fighters';
import type { FighterId, Table } from '../../battle/world';
import type { Route } from '../../board/paths';
import type { Cell } from '../../board/terrain';
import { afoot } from './arrival';
import { type Sighting, sightingsFrom } from './cellReport';
import type { Prospects } from './prospects';
import { type Threats, threatsAt } from './threats';

/** A cell, and how a shot from it would be made: after a walk or a run in this activation, or else at the next. */
export interface Stand {
  cell: Cell;
  walking?: boolean;
  running?: boolean;
}

export interface Outlook {
  sightings: Sighting[];
  danger: Threats;
}

/** It gives nothing while the answer is being worked out. */
export type Foresee = (table: Table, fighter: FighterId, stand: Stand) => Outlook | undefined;

/** Where the active fighter would be after a route, or with none, as it is. */
export function standAfter({ table: { world }, fighter, activation, walk, keeps }: Prospects, route?: Route): Stand {
  if (!route) return { cell: world.position[fighter], walking: activation.spent > 0 && !activation.attacked };
  const walking = route.cost <= keeps && isStanding(world, fighter) && !activation.attacked;
  return { cell: route.cell, walking, running: walking && route.cost > walk };
}

export function outlookFrom(table: Table, fighter: FighterId, { cell, walking = false, running }: Stand): Outlook {
  const there = cell === table.world.position[fighter] ? table : afoot(table, fighter);
  return {
    sightings: sightingsFrom(there, fighter, cell, walking, running),
    danger: threatsAt(table, fighter, cell),
  };
}
