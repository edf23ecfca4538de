import { InputError } from '../content/inputError';
import { type Cell, cellAt, NOWHERE, storeyOf, type Terrain, xOf, yOf } from './terrain';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const columnName = (x: number) => (LETTERS[Math.floor(x / 26) - 1] ?? '') + LETTERS[x % 26];

/** `F12` on the ground, `F12^2` two storeys up. Only an edited record tells of a place that is nowhere. */
export function cellName(terrain: Terrain, cell: Cell) {
  if (cell === NOWHERE) return 'an unknown place';
  const storey = storeyOf(terrain, cell);
  return `${columnName(xOf(terrain, cell))}${yOf(terrain, cell) + 1}${storey ? `^${storey}` : ''}`;
}

export function cellNamed(terrain: Terrain, name: string): Cell {
  const [, column, row, storey] = /^([A-Z]{1,2})(\d+)(?:\^(\d))?$/.exec(name.trim().toUpperCase()) ?? [];
  if (!column) throw new InputError(`"${name}" is not a cell name such as F12 or F12^2`);
  const x = [...column].reduce((sum, letter) => sum * 26 + LETTERS.indexOf(letter) + 1, 0) - 1;
  const cell = cellAt(terrain, x, Number(row) - 1, Number(storey ?? 0));
  if (cell === NOWHERE) throw new InputError(`${name} is off the board`);
  return cell;
}

/** Every cell of `F12`, or of the box between two corners such as `A1:D6`. */
export function cellsNamed(terrain: Terrain, area: string): Cell[] {
  const [first, last = first, ...extra] = area.split(':').map((name) => cellNamed(terrain, name));
  if (extra.length) throw new InputError(`"${area}" has more than two corners`);
  const span = (along: typeof xOf) => {
    const [a, b] = [along(terrain, first), along(terrain, last)];
    return Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
  };
  return span(storeyOf).flatMap((storey) =>
    span(yOf).flatMap((y) => span(xOf).map((x) => cellAt(terrain, x, y, storey))),
  );
}
