import { InputError, overLimit, within } from '../content/inputError';
import { type LevelFile, levelFileSchema, MAX_COVERED, type Objective } from '../content/level';
import { parse } from '../content/parse';
import { cellName, cellsNamed } from './cellNames';
import { walkingCosts } from './paths';
import { type Cell, canStand, floorAt, pieceAt, shifted, type Terrain } from './terrain';
import { FLOORS, PIECES } from './tiles';

/** A level file that has been checked, with its drawing and names turned into cells. */
export interface Level {
  file: LevelFile;
  terrain: Terrain;
  deployment: Cell[][];
  prize: Cell[];
  objectives: Record<Objective, Cell[]>;
}

/** Why a level cannot be played, and where. */
export interface Fault {
  reason: string;
  cells: Cell[];
}

function refuse([fault]: readonly Fault[]) {
  if (fault) throw new InputError(fault.reason);
}

export function readLevel(data: unknown): Level {
  const file = parse(levelFileSchema, data);
  const terrain = readTerrain(file.storeys);
  const deployment = file.deployment.map((areas, team) =>
    within(`deployment[${team}]`, () => readZone(terrain, areas)),
  );
  const prize = within('prize', () => readZone(terrain, file.prize));
  const marked = (kind: Objective) =>
    within(`objectives.${kind}`, () => readZone(terrain, file.objectives?.[kind] ?? []));
  const objectives = { stash: marked('stash'), caches: marked('caches'), checkpoints: marked('checkpoints') };
  checkZones(terrain, deployment);
  refuse(pathFaults(terrain, [...deployment, prize, ...Object.values(objectives)].flat()));
  return { file, terrain, deployment, prize, objectives };
}

export function readTerrain(storeys: readonly (readonly string[])[]): Terrain {
  const terrain = readDrawing(storeys);
  refuse(structureFaults(terrain));
  return terrain;
}

/** Terrain that can be shown, though it may not stand up. */
export function readDrawing(storeys: readonly (readonly string[])[]): Terrain {
  const height = storeys[0].length;
  const width = Math.ceil(storeys[0][0].length / 2);
  let floors = '';
  let pieces = '';
  for (const [storey, rows] of storeys.entries()) {
    if (rows.length !== height)
      throw new InputError(`storeys[${storey}] has ${rows.length} rows, and the ground has ${height}`);
    for (const [y, row] of rows.entries()) {
      if (row.length !== width * 2) {
        throw new InputError(
          `storeys[${storey}], row ${y + 1} has ${row.length} characters; ${width} cells need ${width * 2}`,
        );
      }
      for (let x = 0; x < width; x++) {
        floors += row[x * 2];
        pieces += row[x * 2 + 1];
      }
    }
  }
  const terrain = { width, height, storeys: storeys.length, floors, pieces };
  refuse(faultsBy(symbolFault, terrain));
  return terrain;
}

function faultsBy(check: (terrain: Terrain, cell: Cell) => string | undefined, terrain: Terrain) {
  const faults: Fault[] = [];
  for (let cell = 0; cell < terrain.floors.length; cell++) {
    const fault = check(terrain, cell);
    if (fault) faults.push({ reason: `cell ${cellName(terrain, cell)}: ${fault}`, cells: [cell] });
  }
  return faults;
}

export const structureFaults = (terrain: Terrain) => faultsBy(structureFault, terrain);

export const terrainFault = (terrain: Terrain): string | undefined =>
  (faultsBy(symbolFault, terrain)[0] ?? structureFaults(terrain)[0])?.reason;

function symbolFault({ floors, pieces }: Terrain, cell: Cell) {
  const choices = (symbols: object) =>
    Object.keys(symbols)
      .map((symbol) => `"${symbol}"`)
      .join(' ');
  if (!FLOORS[floors[cell]]) return `"${floors[cell]}" is not a floor; use one of ${choices(FLOORS)}`;
  if (!PIECES[pieces[cell]]) return `"${pieces[cell]}" is not a piece; use one of ${choices(PIECES)}`;
}

function structureFault(terrain: Terrain, cell: Cell) {
  const { id, name, climbs } = pieceAt(terrain, cell);
  if (id !== 'none' && floorAt(terrain, cell).id === 'air') return `${name.toLowerCase()} with no floor under it`;
  if (!climbs) return;
  if (!canStand(terrain, shifted(terrain, cell, ...climbs, 1))) return 'the ladder has nowhere to stand at its top';
  if (floorAt(terrain, shifted(terrain, cell, 0, 0, 1)).id !== 'air') return 'the ladder runs into the floor above';
}

function readZone(terrain: Terrain, areas: readonly string[]) {
  const cells = new Set<Cell>();
  let covered = 0;
  for (const area of areas) {
    const named = cellsNamed(terrain, area);
    covered += named.length;
    if (covered > MAX_COVERED) throw overLimit('what its boxes cover', MAX_COVERED, 'cells, overlaps included');
    const open = named.filter((cell) => canStand(terrain, cell));
    if (!open.length) throw new InputError(`nobody can stand in ${area}`);
    for (const cell of open) cells.add(cell);
  }
  return [...cells];
}

function checkZones(terrain: Terrain, deployment: Cell[][]) {
  const claimed = new Set<Cell>();
  for (const [team, zone] of deployment.entries()) {
    if (!zone.length) throw new InputError(`deployment[${team}] is empty`);
    for (const cell of zone) {
      if (claimed.has(cell)) throw new InputError(`cell ${cellName(terrain, cell)} is in two deployment zones`);
      claimed.add(cell);
    }
  }
}

/** Every one of the places must be joined to the first. */
export function pathFaults(terrain: Terrain, [start, ...places]: readonly Cell[]): Fault[] {
  const costs = walkingCosts(terrain, start);
  const cells = places.filter((cell) => costs[cell] === Number.POSITIVE_INFINITY);
  if (!cells.length) return [];
  const ends = `${cellName(terrain, cells[0])} to ${cellName(terrain, start)}`;
  return [{ reason: `no path joins ${ends}; every zone, objective and the prize ground must connect`, cells }];
}
