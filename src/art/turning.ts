// Quarter turns of a board, clockwise on the screen.
import type { Cell, Terrain } from '../board/terrain';
import { type Direction, PIECES } from '../board/tiles';
import { cellOf, centreOf, type Point } from './projection';

type Size = Pick<Terrain, 'width' | 'height'>;

export const turnedSize = ({ width, height }: Size, quarter: number): Size =>
  quarter % 2 ? { width: height, height: width } : { width, height };

/** `size` is the board's before the turn. */
export function turned<Place extends Point>({ width, height }: Size, quarter: number, place: Place): Place {
  const { x, y } = place;
  const [across, down] = [
    [x, y],
    [height - y, x],
    [width - x, height - y],
    [y, width - x],
  ][quarter];
  return { ...place, x: across, y: down };
}

/** Undoes `turned`, given the same size. */
export const unturned = <Place extends Point>(size: Size, quarter: number, place: Place) =>
  turned(turnedSize(size, quarter), (4 - quarter) % 4, place);

function turnedPiece(symbol: string, quarter: number) {
  const { climbs } = PIECES[symbol];
  if (!climbs) return symbol;
  const { x, y } = turned({ width: 0, height: 0 }, quarter, { x: climbs[0], y: climbs[1] });
  const leadsThere = (direction?: Direction) => direction?.[0] === x && direction[1] === y;
  return Object.keys(PIECES).find((other) => leadsThere(PIECES[other].climbs));
}

/** A board as it lies after a turn. `origins` gives, for each of its cells, the cell of the board that it was. */
export function turnedTerrain(board: Terrain, quarter: number): { terrain: Terrain; origins: Cell[] } {
  const frame = { ...board, ...turnedSize(board, quarter) };
  const origins = Array.from(board.floors, (_, cell) => cellOf(board, unturned(board, quarter, centreOf(frame, cell))));
  const floors = origins.map((cell) => board.floors[cell]).join('');
  const pieces = origins.map((cell) => turnedPiece(board.pieces[cell], quarter)).join('');
  return { terrain: { ...frame, floors, pieces }, origins };
}
