import { type Direction, FLOORS, type Floor, PIECES, type Piece } from './tiles';

/** An index into the terrain: along a row, then down the rows, then up the storeys. */
export type Cell = number;
export const NOWHERE: Cell = -1;

/** Plain data, never changed in place: a new revision is a new object. One character a cell in each string. */
export interface Terrain {
  readonly width: number;
  readonly height: number;
  readonly storeys: number;
  readonly floors: string;
  readonly pieces: string;
}

export const STOREY_HEIGHT = 2;
export const SIDES: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
export const DIAGONALS: readonly Direction[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

export const xOf = (terrain: Terrain, cell: Cell) => cell % terrain.width;
export const yOf = (terrain: Terrain, cell: Cell) => ((cell / terrain.width) | 0) % terrain.height;
export const storeyOf = (terrain: Terrain, cell: Cell) => (cell / (terrain.width * terrain.height)) | 0;

export function cellAt({ width, height, storeys }: Terrain, x: number, y: number, storey: number): Cell {
  const inside = x >= 0 && x < width && y >= 0 && y < height && storey >= 0 && storey < storeys;
  return inside ? x + (y + storey * height) * width : NOWHERE;
}

export const shifted = (terrain: Terrain, cell: Cell, dx: number, dy: number, up = 0) =>
  cellAt(terrain, xOf(terrain, cell) + dx, yOf(terrain, cell) + dy, storeyOf(terrain, cell) + up);

/** Off the board there is only air. */
export const floorAt = (terrain: Terrain, cell: Cell): Floor => FLOORS[terrain.floors[cell] ?? ' '];
export const pieceAt = (terrain: Terrain, cell: Cell): Piece => PIECES[terrain.pieces[cell] ?? ' '];

export const canStand = (terrain: Terrain, cell: Cell) =>
  floorAt(terrain, cell).id !== 'air' && pieceAt(terrain, cell).passage === 'stand';

/** A new revision, with these characters in some cells. */
export function retiled(terrain: Terrain, change: { cells: readonly Cell[]; floor?: string; piece?: string }): Terrain {
  const cells = new Set(change.cells);
  const put = (layer: string, symbol?: string) =>
    symbol === undefined ? layer : Array.from(layer, (old, cell) => (cells.has(cell) ? symbol : old)).join('');
  return { ...terrain, floors: put(terrain.floors, change.floor), pieces: put(terrain.pieces, change.piece) };
}

export function isBoardEdge(terrain: Terrain, cell: Cell) {
  return SIDES.some(([dx, dy]) => shifted(terrain, cell, dx, dy) === NOWHERE);
}

/** In cells, between centres, height included. */
export function distance(terrain: Terrain, a: Cell, b: Cell) {
  const dx = xOf(terrain, a) - xOf(terrain, b);
  const dy = yOf(terrain, a) - yOf(terrain, b);
  const dz = (storeyOf(terrain, a) - storeyOf(terrain, b)) * STOREY_HEIGHT;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** Builds something once for each terrain revision, and shares it among every world that holds that revision. */
export function perTerrain<T>(build: (terrain: Terrain) => T) {
  const built = new WeakMap<Terrain, T>();
  let latest: { terrain: Terrain; value: T } | undefined;
  return (terrain: Terrain): T => {
    if (latest?.terrain !== terrain) {
      latest = { terrain, value: built.get(terrain) ?? build(terrain) };
      built.set(terrain, latest.value);
    }
    return latest.value;
  };
}
