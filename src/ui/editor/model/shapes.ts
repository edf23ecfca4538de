// The cells that each tool covers, all on one storey.
import { cellName, cellsNamed } from '../../../board/cellNames';
import { type Cell, floorAt, NOWHERE, pieceAt, SIDES, shifted, type Terrain, xOf, yOf } from '../../../board/terrain';

export function lineOf(terrain: Terrain, from: Cell, to: Cell) {
  const [dx, dy] = [xOf, yOf].map((along) => along(terrain, to) - along(terrain, from));
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps + 1 }, (_, step) =>
    step ? shifted(terrain, from, Math.round((dx * step) / steps), Math.round((dy * step) / steps)) : from,
  );
}

export const rectangleOf = (terrain: Terrain, from: Cell, to: Cell) =>
  cellsNamed(terrain, `${cellName(terrain, from)}:${cellName(terrain, to)}`);

/** The cells joined to this one by their sides that have the same floor and piece. */
export function patchAround(terrain: Terrain, start: Cell) {
  const isAlike = (cell: Cell) =>
    floorAt(terrain, cell).id === floorAt(terrain, start).id && pieceAt(terrain, cell) === pieceAt(terrain, start);
  const patch = new Set([start]);
  for (const cell of patch)
    for (const side of SIDES) {
      const next = shifted(terrain, cell, ...side);
      if (next !== NOWHERE && isAlike(next)) patch.add(next);
    }
  return [...patch];
}
