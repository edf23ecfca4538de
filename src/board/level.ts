import { InputError, within } from '../content/inputError';
import { type LevelFile, levelFileSchema, type Objective } from '../content/level';
import { parse } from '../content/parse';
import { cellName, cellsNamed } from './cellNames';
import { walkingCosts } from './paths';
import { type Cell, canStand, floorAt, NOWHERE, pieceAt, shifted, type Terrain } from './terrain';
import { FLOORS, PIECES } from './tiles';

/** A level file that has been checked, with its drawing and names turned into cells. */
export interface Level {
  file: LevelFile;
  terrain: Terrain;
  deployment: Cell[][];
  prize: Cell[];
  objectives: Record<Objective, Cell[]>;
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
  checkZones(terrain, deployment, [prize, ...Object.values(objectives)].flat());
  return { file, terrain, deployment, prize, objectives };
}

export function readTerrain(storeys: readonly (readonly string[])[]): Terrain {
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
  const fault = terrainFault(terrain);
  if (fault) throw new InputError(fault);
  return terrain;
}

export function terrainFault(terrain: Terrain) {
  for (const check of [symbolFault, structureFault]) {
    for (let cell = 0; cell < terrain.floors.length; cell++) {
      const fault = check(terrain, cell);
      if (fault) return `cell ${cellName(terrain, cell)}: ${fault}`;
    }
  }
}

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
  const cells = areas.flatMap((area) => {
    const open = cellsNamed(terrain, area).filter((cell) => canStand(terrain, cell));
    if (!open.length) throw new InputError(`nobody can stand in ${area}`);
    return open;
  });
  return [...new Set(cells)];
}

function checkZones(terrain: Terrain, deployment: Cell[][], goals: Cell[]) {
  const claimed = new Set<Cell>();
  for (const [team, zone] of deployment.entries()) {
    if (!zone.length) throw new InputError(`deployment[${team}] is empty`);
    for (const cell of zone) {
      if (claimed.has(cell)) throw new InputError(`cell ${cellName(terrain, cell)} is in two deployment zones`);
      claimed.add(cell);
    }
  }
  const [[start]] = deployment;
  const costs = walkingCosts(terrain, start);
  const cutOff = [...claimed, ...goals].find((cell) => costs[cell] === Number.POSITIVE_INFINITY) ?? NOWHERE;
  if (cutOff !== NOWHERE) {
    throw new InputError(
      `no path joins ${cellName(terrain, cutOff)} to ${cellName(terrain, start)}; every zone, objective and the prize ground must connect`,
    );
  }
}
