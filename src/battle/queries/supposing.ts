import type { Cell } from '../../board/terrain';
import type { Body } from '../../rules/body';
import { cloneWorld, type FighterId, type Table } from '../world';

export interface Supposition {
  /** Having moved to this cell. */
  at?: Cell;
  held?: readonly number[];
  jammed?: readonly number[];
  body?: Body;
}

/** A throwaway copy of the table in which one fighter is otherwise, for previews and look-ahead. */
export function supposing(
  { world: actual, ruleset }: Table,
  id: FighterId,
  { at, held, jammed, body }: Supposition,
): Table {
  const world = cloneWorld(actual);
  if (at !== undefined && at !== world.position[id]) {
    world.position[id] = at;
    if (world.carrier[id] !== null) world.carrier = world.carrier.with(id, null);
    if (world.carrier.includes(id))
      world.position = world.position.map((cell, other) => (world.carrier[other] === id ? at : cell));
    world.movedIn[id] = world.round;
  }
  const arms = world.arms[id];
  if (held || jammed) world.arms[id] = { ...arms, held: held ?? arms.held, jammed: jammed ?? arms.jammed };
  world.body[id] = body ?? world.body[id];
  return { world, ruleset };
}
