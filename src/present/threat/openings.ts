// The cells from which one enemy could attack a quarry who stands in a given cell.

import { templateOf, victimsOf } from '../../battle/queries/bursts';
import { traitsOf } from '../../battle/queries/fighters';
import { routesOf } from '../../battle/queries/movement';
import { depthOf, dropBehind, hasMoved } from '../../battle/queries/shots';
import { cloneWorld, type FighterId, type Table, WALK } from '../../battle/world';
import { cellsInContact, isAcrossObstacle } from '../../board/contact';
import { dropsFrom } from '../../board/drops';
import type { Route } from '../../board/paths';
import { type Cell, distance, storeyOf } from '../../board/terrain';
import type { Cover } from '../../board/tiles';
import type { Assailant } from './assailants';

export interface Opening {
  from: Cell;
  /** Equal for openings from which an attack has equal odds. */
  kind: string;
}

export interface FiringPoint extends Opening {
  ran: boolean;
  /** Where the quarry lands if it goes over an edge. */
  landing: Cell | undefined;
}

export interface Openings {
  /** At each range, walking or not, the nearest with the least cover in the way. */
  firingPoints: FiringPoint[];
  /** Next to the quarry: to charge or fight it if it stands, and to finish it if it is Down. Nearest first. */
  contacts: Opening[];
}

/** A throwaway table with the quarry in `cell` and the assailant in `from`. */
export function meeting({ id, quarry, table, routes }: Assailant, cell: Cell, from = table.world.position[id]): Table {
  const world = cloneWorld(table.world);
  if (from !== world.position[id]) world.movedIn[id] = world.round;
  if (world.activation)
    world.activation = { ...world.activation, spent: world.activation.spent + (routes.get(from)?.cost ?? 0) };
  world.position[id] = from;
  world.position[quarry] = cell;
  return { world, ruleset: table.ruleset };
}

const crosses = (route: Route | undefined, cell: Cell): boolean =>
  route !== undefined && (route.cell === cell || crosses(route.previous, cell));

export function openingsOf(assailant: Assailant, cell: Cell, standing: boolean): Openings {
  const { id, quarry, table, guns, mobileGuns, routes, walks, rivals, walk, most, reaches, look } = assailant;
  const { terrain, position } = table.world;
  const home = position[id];
  const around = cellsInContact(terrain, cell);

  /** The quarry bars few routes, so the search is made again only for those. */
  const unbarred = (some: readonly Route[], budget: number) => {
    if (!some.some((route) => crosses(route.previous, cell))) return some;
    const open = new Set(routesOf(meeting(assailant, cell).world, id, budget).map((route) => route.cell));
    return some.filter((route) => open.has(route.cell));
  };
  const dropOf = (victim: FighterId, from: Cell) =>
    dropBehind(meeting(assailant, cell, from).world, victim === id ? cell : from, victim);
  const contactFrom = (from: Cell): Opening => ({
    from,
    kind: [
      from === home,
      storeyOf(terrain, from) - storeyOf(terrain, cell),
      isAcrossObstacle(terrain, from, cell),
      cellsInContact(terrain, from).filter((near) => rivals.has(near)).length,
      dropsFrom(terrain, from).length ? depthOf(dropOf(id, from)) : '',
    ].join(),
  });
  if (standing && around.includes(home)) return { firingPoints: [], contacts: [contactFrom(home)] };

  const stops = unbarred(
    walks.filter((route) => route.cell !== cell && !(standing && around.includes(route.cell))),
    walk,
  ).map((route) => route.cell);
  const onLedge = standing && dropsFrom(terrain, cell).length > 0;
  const cones = guns.filter(({ slot }) => templateOf(table.world, { fighter: id, slot })?.shape === 'cone');
  // Less cover is not always better against one who evades, and a flame depends on what else is in its way.
  const fickle = cones.length > 0 || traitsOf(table, quarry).some((hooks) => hooks.targeted);
  const quirksFrom = (from: Cell, cover: Cover) => [
    cover,
    ...cones.map(({ slot }) =>
      Math.min(1, victimsOf(meeting(assailant, cell, from).world, { fighter: id, slot, at: cell }).indexOf(quarry)),
    ),
  ];
  const clearest = new Map<number | string, FiringPoint & { cover: Cover }>();
  for (const from of guns.length ? [home, ...(mobileGuns.length ? stops : [])] : []) {
    const line = look(from, cell);
    if (!line) continue;
    const drop = onLedge ? dropOf(quarry, from) : undefined;
    const moved = from !== home || hasMoved(table.world, id);
    const ran = (routes.get(from)?.cost ?? 0) > WALK;
    const range = distance(terrain, from, cell);
    const inReach = reaches.filter((reach) => range <= reach).length;
    const stance =
      inReach * 16 + Number(line.smoke) * 8 + Number(ran) * 4 + Number(moved) * 2 + Number(line.range === 'long');
    const { cover } = line;
    const key = drop || fickle ? `${stance} ${depthOf(drop)} ${fickle ? quirksFrom(from, cover) : ''}` : stance;
    if (cover < (clearest.get(key)?.cover ?? Number.POSITIVE_INFINITY))
      clearest.set(key, { from, ran, cover, kind: `${key} ${cover}`, landing: drop?.landing });
  }

  const approaches = standing
    ? unbarred(
        around.flatMap((near) => routes.get(near) ?? []).sort((a, b) => a.cost - b.cost),
        most,
      ).map((route) => route.cell)
    : [...(most ? [home] : []), ...stops].filter((from) => around.includes(from));
  return { firingPoints: [...clearest.values()], contacts: approaches.map(contactFrom) };
}
