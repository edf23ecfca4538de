// Cover and structures that a strong enough hit turns to rubble.

import { shelters } from '../../board/cover';
import { isLineClear } from '../../board/sight';
import { covers } from '../../board/templates';
import { AROUND, type Cell, distance, NOWHERE, pieceAt, shifted, type Terrain, xOf, yOf } from '../../board/terrain';
import type { Piece } from '../../board/tiles';
import { DEFENDERS } from '../../content/scenario';
import { draftStrike } from '../../rules/attack/planStrike';
import { type Burst, originOf } from '../queries/bursts';
import { combatantOf, contextOf } from '../queries/fighters';
import { armAt } from '../queries/guns';
import { groundOf, propsOfKind } from '../scenario/goals';
import { breach } from '../scenario/props';
import type { Turn } from '../turn';
import type { FighterId, Table, World } from '../world';

/** The Strength that destroys each kind of piece. */
export const STURDINESS: Partial<Record<Piece['id'], number>> = {
  crates: 6,
  barrels: 6,
  brazier: 6,
  sandbags: 6,
  door: 6,
  lowWall: 7,
  wreck: 7,
  machine: 8,
  statue: 8,
  tank: 8,
  wall: 8,
};
const FLIMSIEST = Math.min(...Object.values(STURDINESS));
/** The Strength of a blast that wrecks a site. */
const WRECKS_SITES = 4;

export const breaksUnder = (terrain: Terrain, cell: Cell, strength: number) =>
  strength >= (STURDINESS[pieceAt(terrain, cell).id] ?? Number.POSITIVE_INFINITY);

export function forceOf(table: Table, id: FighterId, slot: number) {
  const kind = armAt(table.world, id, slot).kind === 'melee' ? 'melee' : 'shot';
  return draftStrike(contextOf(table), kind, combatantOf(table.world, id), slot).strength;
}

export const neighboursOf = (terrain: Terrain, cell: Cell) =>
  AROUND.map(([dx, dy]) => shifted(terrain, cell, dx, dy)).filter((near) => near !== NOWHERE);

/** The piece that a hit on a fighter in cover would destroy: the best of those that shelter it. Pistols are too slight. */
export function coverBrokenBy(table: Table, id: FighterId, slot: number, target: Cell): Cell | undefined {
  const { terrain, position } = table.world;
  const { strength, kind } = armAt(table.world, id, slot);
  if (Number(strength) < FLIMSIEST || kind === 'pistol' || kind === 'thrown') return;
  const [dx, dy] = [xOf, yOf].map((axis) => axis(terrain, position[id]) - axis(terrain, target));
  return AROUND.filter((side) => shelters(side, dx, dy))
    .map((side) => shifted(terrain, target, ...side))
    .filter((cell) => breaksUnder(terrain, cell, forceOf(table, id, slot)))
    .sort((a, b) => pieceAt(terrain, b).cover - pieceAt(terrain, a).cover)[0];
}

/** The pieces that a blast would destroy. Even the smallest reaches what it is set against. */
export function piecesBrokenBy(table: Table, { fighter, slot, at }: Burst): Cell[] {
  const { terrain } = table.world;
  const { template, strength, reach } = armAt(table.world, fighter, slot);
  if (template?.shape !== 'blast' || at === NOWHERE || Number(strength) < FLIMSIEST || reach === 0) return [];
  const near = new Set([at, ...neighboursOf(terrain, at)].flatMap((cell) => [cell, ...neighboursOf(terrain, cell)]));
  return [...near].filter(
    (cell) =>
      distance(terrain, at, cell) <= Math.max(1, template.size) &&
      breaksUnder(terrain, cell, Number(strength)) &&
      isLineClear(terrain, cell, at),
  );
}

export function sitesUnder(world: World, burst: Burst) {
  const { template, strength, reach } = armAt(world, burst.fighter, burst.slot);
  if (template?.shape !== 'blast' || reach === 0 || !world.props.length || Number(strength) < WRECKS_SITES) return [];
  return propsOfKind(world, 'site').filter((prop) => {
    const { cell, doneBy } = world.props[prop];
    return doneBy === null && covers(world.terrain, template, originOf(world, burst), burst.at, cell);
  });
}

export const bordersBase = (world: World, cell: Cell) =>
  neighboursOf(world.terrain, cell).some((near) => groundOf(world, 'base', DEFENDERS).includes(near));

export function destroy(turn: Turn, by: FighterId, cells: Cell[]) {
  if (!cells.length) return;
  turn.emit({ type: 'terrainSet', cells, piece: 'r', cause: 'smashed' });
  if (cells.some((cell) => bordersBase(turn.world, cell))) breach(turn, by);
}
