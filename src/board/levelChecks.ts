// What makes a readable level a poor one to fight on. Each finding gives its reason, and the cells to look at.

import { cellName } from './cellNames';
import { traceCover } from './cover';
import type { Fault, Level } from './level';
import { ladderEnds, routesFrom } from './paths';
import { traceSight } from './sight';
import { AROUND, type Cell, canStand, NOWHERE, pieceAt, SIDES, shifted, storeyOf, type Terrain } from './terrain';

export interface Finding extends Fault {
  check: 'reach' | 'walk' | 'cover' | 'height' | 'sight';
}

/** In cells of movement: one fighter's move. */
const MOST_HEAD_START = 4;
/** A zone's own ground is what it can walk to in this many cells. */
const HOME_WALK = 10;
/** The poorer zone needs this share of what the richer has, unless the gap is trifling. */
const LEAST_SHARE = 0.6;
const TRIFLE = 6;
const MOST_OPEN_LINES = 1 / 3;
/** Larger zones are sampled evenly, because sight costs a trace for each pair of cells. */
const MOST_LOOKOUTS = 36;
const MOST_NAMED = 5;

/** The cost of the shortest walk from anywhere in the zone to each cell. */
function walksFrom(terrain: Terrain, zone: readonly Cell[]) {
  const walks = new Float32Array(terrain.floors.length).fill(Number.POSITIVE_INFINITY);
  const members = new Set(zone);
  // A walk out of the zone passes its rim, so the cells within need no search of their own.
  const rim = zone.filter(
    (cell) =>
      ladderEnds(terrain, cell).length ||
      AROUND.some((side) => {
        const next = shifted(terrain, cell, ...side);
        return next !== NOWHERE && !members.has(next);
      }),
  );
  for (const start of rim) {
    const routes = routesFrom(terrain, start, { budget: Number.POSITIVE_INFINITY, blocked: zone });
    for (const { cell, cost } of routes) walks[cell] = Math.min(walks[cell], cost);
  }
  for (const cell of zone) walks[cell] = 0;
  return walks;
}

const cellsWhere = (terrain: Terrain, wanted: (cell: Cell) => boolean) =>
  Array.from(terrain.floors, (_, cell) => cell).filter(wanted);

function named(terrain: Terrain, cells: readonly Cell[]) {
  const names = cells.slice(0, MOST_NAMED).map((cell) => cellName(terrain, cell));
  return names.join(', ') + (cells.length > MOST_NAMED ? ` and ${cells.length - MOST_NAMED} more` : '');
}

/** The zones with the least and the most of something. */
const extremes = (amounts: readonly number[]) =>
  [Math.min(...amounts), Math.max(...amounts)].map((amount) => amounts.indexOf(amount));

function unreachableGround({ terrain }: Level, [walks]: Float32Array[]): Finding[] {
  const cells = cellsWhere(terrain, (cell) => canStand(terrain, cell) && !Number.isFinite(walks[cell]));
  return cells.length
    ? [{ check: 'reach', reason: `Nobody can walk or climb to ${named(terrain, cells)}.`, cells }]
    : [];
}

function unequalWalks({ terrain, prize }: Level, walks: Float32Array[]): Finding[] {
  if (!prize.length) return [];
  const nearest = walks.map((walk) => prize.reduce((best, cell) => (walk[cell] < walk[best] ? cell : best)));
  const lengths = nearest.map((cell, team) => walks[team][cell]);
  const [near, far] = extremes(lengths);
  if (lengths[far] - lengths[near] <= MOST_HEAD_START) return [];
  const walkOf = (team: number) => `${lengths[team]} cells to ${cellName(terrain, nearest[team])}`;
  const reason = `Zone ${near + 1} is nearer the prize: it walks ${walkOf(near)}, and zone ${far + 1} walks ${walkOf(far)}.`;
  return [{ check: 'walk', reason, cells: [nearest[near], nearest[far]] }];
}

function unequalGround({ terrain }: Level, walks: Float32Array[]): Finding[] {
  const compare = (check: Finding['check'], what: string, counts: (cell: Cell) => boolean): Finding[] => {
    const held = walks.map((walk) => cellsWhere(terrain, (cell) => walk[cell] <= HOME_WALK && counts(cell)));
    const [poor, rich] = extremes(held.map(({ length }) => length));
    const [least, most] = [held[poor].length, held[rich].length];
    if (most - least <= TRIFLE || least >= most * LEAST_SHARE) return [];
    const reason = `Zone ${rich + 1} has ${most} cells ${what} within a walk of ${HOME_WALK} (${named(terrain, held[rich])}), and zone ${poor + 1} has ${least}.`;
    return [{ check, reason, cells: held[rich] }];
  };
  const isSheltered = (cell: Cell) =>
    [cell, ...SIDES.map((side) => shifted(terrain, cell, ...side))].some((at) => pieceAt(terrain, at).cover);
  return [
    ...compare('cover', 'in cover', (cell) => canStand(terrain, cell) && isSheltered(cell)),
    ...compare('height', 'of high ground', (cell) => canStand(terrain, cell) && storeyOf(terrain, cell) > 0),
  ];
}

function openSight({ terrain, deployment }: Level): Finding[] {
  const lookouts = deployment.map((zone) => zone.filter((_, at) => at % Math.ceil(zone.length / MOST_LOOKOUTS) === 0));
  const isOpen = ([a, b]: Cell[]) =>
    !(traceCover(terrain, a, b) && traceCover(terrain, b, a)) && traceSight(terrain, a, b);
  return lookouts.flatMap((ours, team) =>
    lookouts.slice(0, team).flatMap((theirs, other): Finding[] => {
      const lines = theirs.flatMap((from) => ours.map((to) => [from, to]));
      const open = lines.filter(isOpen);
      if (open.length <= lines.length * MOST_OPEN_LINES) return [];
      const example = open[0].map((cell) => cellName(terrain, cell)).join(' to ');
      const reason = `Zones ${other + 1} and ${team + 1} are in open sight of each other: ${Math.round((100 * open.length) / lines.length)}% of the lines between them give a clear shot, such as ${example}.`;
      return [{ check: 'sight', reason, cells: open[0] }];
    }),
  );
}

/** Empty for a level that is connected and fair. */
export function checkLevel(level: Level): Finding[] {
  const walks = level.deployment.map((zone) => walksFrom(level.terrain, zone));
  return [unreachableGround, unequalWalks, unequalGround, openSight].flatMap((check) => check(level, walks));
}
