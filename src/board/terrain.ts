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

export const AROUND = [...SIDES, ...DIAGONALS];

export const xOf = (terrain: Terrain, cell: Cell) => cell % terrain.width;
export const yOf = (terrain: Terrain, cell: Cell) => ((cell / terrain.width) | 0) % terrain.height;
export const storeyOf = (terrain: Terrain, cell: Cell) => (cell / (terrain.width * terrain.height)) | 0;

export function cellAt({ width, height, storeys }: Terrain, x: number, y: number, storey: number): Cell {
  const inside = x >= 0 && x < width && y >= 0 && y < height && storey >= 0 && storey < storeys;
  return inside ? x + (y + storey * height) * width : NOWHERE;
}

export const shifted = (terrain: Terrain, cell: Cell, dx: number, dy: number, up = 0) =>
  cellAt(terrain, xOf(terrain, cell) + dx, yOf(terrain, cell) + dy, storeyOf(terrain, cell) + up);

const byCode = <Tile>(tiles: Record<string, Tile>) =>
  Array.from({ length: 128 }, (_, code) => tiles[String.fromCharCode(code)]);
export const [FLOORS_BY_CODE, PIECES_BY_CODE] = [byCode(FLOORS), byCode(PIECES)];
const BLANK = ' '.charCodeAt(0);

/** Off the board there is only air. */
const codeAt = (layer: string, cell: Cell) => (cell >= 0 && cell < layer.length ? layer.charCodeAt(cell) : BLANK);
export const floorAt = (terrain: Terrain, cell: Cell): Floor => FLOORS_BY_CODE[codeAt(terrain.floors, cell)];
export const pieceAt = (terrain: Terrain, cell: Cell): Piece => PIECES_BY_CODE[codeAt(terrain.pieces, cell)];

export const canStand = (terrain: Terrain, cell: Cell) =>
  floorAt(terrain, cell).id !== 'air' && pieceAt(terrain, cell).passage === 'stand';

function withSymbol(layer: string, cells: readonly Cell[], symbol: string | undefined) {
  if (symbol === undefined) return layer;
  const parts: string[] = [];
  let from = 0;
  for (const cell of cells.toSorted((a, b) => a - b))
    if (cell >= from && cell < layer.length) {
      parts.push(layer.slice(from, cell), symbol);
      from = cell + 1;
    }
  return [...parts, layer.slice(from)].join('');
}

/** Battles on one level open the same few doors, so its latest revisions are used again, with all that they have cached. */
const revisionsOf = new WeakMap<Terrain, Map<string, Terrain>>();
const MAX_REVISED_CELLS = 2 ** 16;

/** The revision with these characters in some cells. */
export function retiled(terrain: Terrain, change: { cells: readonly Cell[]; floor?: string; piece?: string }): Terrain {
  const { width, height, storeys } = terrain;
  const floors = withSymbol(terrain.floors, change.cells, change.floor);
  const pieces = withSymbol(terrain.pieces, change.cells, change.piece);
  const revisions = revisionsOf.get(terrain) ?? new Map<string, Terrain>();
  const known = revisions.get(pieces);
  const revised = known?.floors === floors ? known : { width, height, storeys, floors, pieces };
  revisions.delete(pieces);
  revisions.set(pieces, revised);
  if (revisions.size * pieces.length > MAX_REVISED_CELLS) revisions.delete(revisions.keys().next().value as string);
  revisionsOf.set(terrain, revisions).set(revised, revisions);
  return revised;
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
