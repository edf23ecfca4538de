// The deeds that the active fighter could do, from where it stands or after a walk.
import type { CommandOf } from '../../battle/commands/command';
import { canReach, deedOf, whyNotAble } from '../../battle/commands/deeds';
import { activationOf } from '../../battle/commands/limits';
import { DEED_IDS, type DeedId } from '../../battle/events';
import { allowanceOf } from '../../battle/queries/movement';
import type { FighterId, Table } from '../../battle/world';
import type { Route } from '../../board/paths';
import { isLineClear } from '../../board/sight';
import { type Cell, distance, STOREY_HEIGHT } from '../../board/terrain';
import { deedTitle } from '../deeds';
import { arrivedBy } from './arrival';
import { awkwardnessOf } from './routeNotes';

/** No neighbour is further off than the top of a ladder. */
const ARMS_REACH = STOREY_HEIGHT + 1;

export interface Use {
  label: string;
  order: CommandOf<'deed'>;
  /** The walk that comes first. */
  route?: Route;
}

/** The least awkward move that ends next to a cell, with something then open to the fighter. */
export const walkTo = (
  table: Table,
  moves: readonly Route[],
  fighter: FighterId,
  at: Cell,
  isOpen: (there: Table) => boolean,
): Route | undefined =>
  moves
    .filter(({ cell }) => distance(table.world.terrain, cell, at) <= ARMS_REACH)
    .filter((each) => isOpen(arrivedBy(table, fighter, each)))
    .map((each) => ({ each, awkwardness: awkwardnessOf(table, fighter, each) }))
    .sort((a, b) => a.awkwardness - b.awkwardness)[0]?.each;

function wayToUse(table: Table, moves: readonly Route[], fighter: FighterId, deed: DeedId, at: Cell): Use | undefined {
  const { world } = table;
  const order = { type: 'deed', fighter, deed, at } as const;
  const isOpen = (there: Table) =>
    !whyNotAble(there, fighter, deed) &&
    canReach(there, fighter, deed, at) &&
    !deedOf(deed).check?.(there, fighter, at);
  if (isOpen(table)) return { order, label: deedTitle(world, order) };
  const route = walkTo(table, moves, fighter, at, isOpen);
  return route && { order, route, label: deedTitle(world, order) };
}

/** Objectives come first, and of one kind the nearest. `moves` are all those open to the fighter. */
export function usesOf(table: Table, fighter: FighterId, moves: Iterable<Route>) {
  const { world } = table;
  const here = world.position[fighter];
  const { keeps } = allowanceOf(world, activationOf(world));
  const walks = [...moves].filter(({ cost }) => cost <= keeps);
  const gap = (cell: Cell) => distance(world.terrain, here, cell);
  const placesFor = (deed: DeedId) =>
    whyNotAble(table, fighter, deed)
      ? []
      : deedOf(deed)
          .places(table, fighter)
          .toSorted((a, b) => gap(a) - gap(b));
  const isNear = (cell: Cell) => gap(cell) <= keeps + ARMS_REACH;

  const byHand = DEED_IDS.filter((deed) => deed !== 'smash').flatMap((deed) => {
    const found = placesFor(deed)
      .filter(isNear)
      .flatMap((at) => wayToUse(table, walks, fighter, deed, at) ?? []);
    // Every cell of the way out is as good as another.
    return deed === 'escape' ? found.sort((a, b) => (a.route?.cost ?? 0) - (b.route?.cost ?? 0)).slice(0, 1) : found;
  });

  const breakables = placesFor('smash').filter((at) => isNear(at) || isLineClear(world.terrain, at, here));
  const smashAt = (at: Cell) => wayToUse(table, walks, fighter, 'smash', at);
  const nearest = breakables.find(smashAt);
  let smashes: Use[] | undefined;
  return {
    byHand,
    /** Of the pieces, only the nearest. */
    listed: nearest === undefined ? byHand : [...byHand, smashAt(nearest) as Use],
    /** A gun may have hundreds in sight, so they wait until they are asked for. */
    get smashes() {
      smashes ??= breakables.flatMap((at) => smashAt(at) ?? []);
      return smashes;
    },
  };
}
