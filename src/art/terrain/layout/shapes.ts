// What the terrain's cells amount to as solid things.
import { type Cell, cellAt, floorAt, pieceAt, SIDES, shifted, type Terrain } from '../../../board/terrain';
import type { Piece } from '../../../board/tiles';
import { Luck } from '../../Luck';
import { type Box, centredBox, cornerOf, STOREY, type Vector } from '../space';

const DECK_THICKNESS = 0.22;
export const RAIL_HEIGHT = 0.46;
const DOOR_THICKNESS = 0.7;

export const isWall = (terrain: Terrain, cell: Cell) => pieceAt(terrain, cell).id === 'wall';
export const hasFloor = (terrain: Terrain, cell: Cell) => floorAt(terrain, cell).id !== 'air';

/** Whether a line of sandbags or low wall follows x rather than y. */
function runsAlongX(terrain: Terrain, cell: Cell) {
  const neighbour = SIDES.find(([dx, dy]) => terrain.pieces[shifted(terrain, cell, dx, dy)] === terrain.pieces[cell]);
  return neighbour ? neighbour[0] !== 0 : new Luck('line', cell).chance(0.5);
}

const SIZES: Partial<Record<Piece['id'], Vector>> = {
  wall: [1, 1, STOREY],
  tank: [0.86, 0.86, 1.6],
  machine: [0.86, 0.86, 1.1],
  statue: [0.64, 0.64, 1.6],
  crates: [0.76, 0.76, 0.58],
  barrels: [0.66, 0.66, 0.58],
  sandbags: [1, 0.4, 0.48],
  lowWall: [1, 0.3, 0.56],
  brazier: [0.36, 0.36, 0.55],
  wreck: [1, 0.62, 0.6],
};

/** The room taken by the piece in a cell, unless a fighter can stand in it. */
export function bulkOf(terrain: Terrain, cell: Cell): Box | undefined {
  const size = SIZES[pieceAt(terrain, cell).id];
  if (!size) return;
  const [long, short, height] = size;
  const turned = long !== short && !runsAlongX(terrain, cell);
  return centredBox(cornerOf(terrain, cell), turned ? short : long, turned ? long : short, height);
}

export const isDoor = ({ id }: Piece) => id === 'door' || id === 'doorway';

/** A door follows the walls and doors beside it. */
function doorRunsAlongX(terrain: Terrain, cell: Cell) {
  const support = (dx: number, dy: number) => {
    const piece = pieceAt(terrain, shifted(terrain, cell, dx, dy));
    return piece.id === 'wall' || isDoor(piece) ? 3 : Math.sign(piece.cover);
  };
  return support(-1, 0) + support(1, 0) >= support(0, -1) + support(0, 1);
}

export function doorFrameOf(terrain: Terrain, cell: Cell): Box {
  const [width, length] = doorRunsAlongX(terrain, cell) ? [1, DOOR_THICKNESS] : [DOOR_THICKNESS, 1];
  return centredBox(cornerOf(terrain, cell), width, length, STOREY);
}

export function slabOf(terrain: Terrain, cell: Cell): Box {
  const [x, y, z] = cornerOf(terrain, cell);
  return [x, y, z - DECK_THICKNESS, 1, 1, DECK_THICKNESS];
}

/** The upright sheet along one side of a cell, `inset` from that side. */
export function sideOf([x, y, z]: Vector, dx: number, dy: number, height: number, inset = 0): Box {
  const offset = (step: number) => (step > 0 ? 1 - inset : step < 0 ? inset : 0);
  return [x + offset(dx), y + offset(dy), z, Math.abs(dy), Math.abs(dx), height];
}

/** Whether a ladder arrives at this cell over the given side. */
export function ladderArrives(terrain: Terrain, cell: Cell, dx: number, dy: number) {
  const { climbs } = pieceAt(terrain, shifted(terrain, cell, dx, dy, -1));
  return climbs?.[0] === -dx && climbs[1] === -dy;
}

/** Whether the floor ends in a drop on this side. The back walls close off the board's two far edges. */
export function dropsAway(terrain: Terrain, cell: Cell, dx: number, dy: number) {
  const [x, y] = cornerOf(terrain, cell);
  return x + dx >= 0 && y + dy >= 0 && !hasFloor(terrain, shifted(terrain, cell, dx, dy));
}

/** The four cells that meet at a grid point. */
export const cellsAround = (terrain: Terrain, x: number, y: number, storey: number) =>
  [y - 1, y].flatMap((row) => [x - 1, x].map((column) => cellAt(terrain, column, row, storey)));
