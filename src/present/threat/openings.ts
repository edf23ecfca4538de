// The cells from which one enemy could attack a quarry who stands in a given cell.

import { templateOf, victimsOf } from '../../battle/queries/bursts';
import { bearerOf, engagedWith, natureOf, traitsOf } from '../../battle/queries/fighters';
import { gapBetween } from '../../battle/queries/fights';
import { routesOf } from '../../battle/queries/movement';
import { depthOf, dropBehind, hasMoved } from '../../battle/queries/shots';
import { supposing } from '../../battle/queries/supposing';
import { type FighterId, type Table, type World, walkOf } from '../../battle/world';
import { cellsInContact, isAcrossObstacle } from '../../board/contact';
import { CLOSE_RANGE } from '../../board/cover';
import { dropsFrom } from '../../board/drops';
import { lineFrom } from '../../board/lineOfFire';
import type { Route } from '../../board/paths';
import { type Cell, distance, storeyOf } from '../../board/terrain';
import type { Cover } from '../../board/tiles';
import { afoot } from '../guide/arrival';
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

export interface Lunge extends Opening {
  gap: number;
}

export interface Openings {
  /** At each range, walking or not, the nearest with the least cover in the way. */
  firingPoints: FiringPoint[];
  /** Next to the quarry: to charge or fight it if it stands, and to finish it if it is Down. Nearest first. */
  contacts: Opening[];
  /** For blows from beyond arm's length: the nearest of each kind. */
  lunges: Lunge[];
}

/** A throwaway table with the quarry in `cell` and the assailant in `from`. */
export function meeting({ id, pile, table, routes }: Assailant, cell: Cell, from = table.world.position[id]): Table {
  const { world } = supposing(from === table.world.position[id] ? table : afoot(table, id), id, { at: from });
  if (world.activation)
    world.activation = { ...world.activation, spent: world.activation.spent + (routes.get(from)?.cost ?? 0) };
  for (const each of pile) world.position[each] = cell;
  return { world, ruleset: table.ruleset };
}

/** Whether a melee would hold it, or whoever carries it. */
export function holdsIn(world: World, quarry: FighterId) {
  const bearer = bearerOf(world, quarry);
  return world.body[bearer].state === 'standing' && !natureOf(world, bearer).unheld;
}

const crosses = (route: Route | undefined, cell: Cell): boolean =>
  route !== undefined && (route.cell === cell || crosses(route.previous, cell));

function lungesOf({ id, table: { world }, longGrips, look }: Assailant, cell: Cell, stops: readonly Cell[]) {
  if (!longGrips.length) return [];
  const { terrain, position, carrier } = world;
  const byKind = new Map<string, Lunge>();
  for (const from of [...(carrier[id] === null ? [position[id]] : []), ...stops]) {
    const gap = gapBetween(world, from, cell);
    if (!gap || longGrips.every(({ span }) => span < gap) || !look(from, cell)) continue;
    const height = Math.sign(storeyOf(terrain, from) - storeyOf(terrain, cell));
    const kind = `lunge ${gap} ${height} ${Boolean(lineFrom(terrain, from, cell)?.cover)}`;
    if (!byKind.has(kind)) byKind.set(kind, { from, kind, gap });
  }
  return [...byKind.values()];
}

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
  const { charges, finishes, pile } = assailant;
  const foes = around.includes(home) ? engagedWith(meeting(assailant, cell).world, id) : [];
  if (foes.some((foe) => pile.includes(foe)))
    return { firingPoints: [], contacts: foes.includes(quarry) ? [contactFrom(home)] : [], lunges: [] };
  const keptOff = holdsIn(table.world, quarry) && !natureOf(table.world, id).unheld;

  const stops = unbarred(
    walks.filter((route) => route.cell !== cell && !(keptOff && around.includes(route.cell))),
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
  for (const from of [...(guns.length ? [home] : []), ...(mobileGuns.length ? stops : [])]) {
    const line = look(from, cell);
    if (!line) continue;
    const drop = onLedge ? dropOf(quarry, from) : undefined;
    const moved = from !== home || hasMoved(table.world, id);
    const ran = (routes.get(from)?.cost ?? 0) > walkOf(table.world.activation?.stride);
    const range = distance(terrain, from, cell);
    const close = Boolean(table.world.terms.rules) && range <= CLOSE_RANGE;
    const inReach = reaches.filter((reach) => range <= reach).length + Number(close);
    const stance =
      inReach * 32 +
      Number(from === home && mobileGuns.some((gun) => !guns.includes(gun))) * 16 +
      Number(line.smoke) * 8 +
      Number(ran) * 4 +
      Number(moved) * 2 +
      Number(line.range === 'long');
    const { cover } = line;
    const key = drop || fickle ? `${stance} ${depthOf(drop)} ${fickle ? quirksFrom(from, cover) : ''}` : stance;
    if (cover < (clearest.get(key)?.cover ?? Number.POSITIVE_INFINITY))
      clearest.set(key, { from, ran, cover, kind: `${key} ${cover}`, landing: drop?.landing });
  }

  const approaches = standing
    ? unbarred(
        around
          .flatMap((near) => routes.get(near) ?? [])
          .filter(({ cost }) => charges && cost > 0 && cost <= most)
          .sort((a, b) => a.cost - b.cost),
        most,
      ).map((route) => route.cell)
    : [...(most ? [home] : []), ...stops].filter((from) => finishes && around.includes(from));
  return {
    firingPoints: [...clearest.values()],
    contacts: approaches.map(contactFrom),
    lunges: standing ? lungesOf(assailant, cell, stops) : [],
  };
}
