// Tiny maps for tests, one character a cell: `.` deck, `_` air, `=` catwalk, `~` sludge, or a piece standing on deck.
import { cellName, cellNamed } from '../../../src/board/cellNames';
import { readTerrain } from '../../../src/board/level';

const BARE_FLOORS = { '.': '. ', _: '  ', '=': '= ', '~': '~ ' };

/** A storey in the level format, from rows that are separated by new lines or slashes. */
export const storeyFrom = (plan: string) =>
  plan
    .trim()
    .split(/[\n/]/)
    .map((row) => [...row.replaceAll(' ', '')].map((symbol) => BARE_FLOORS[symbol] ?? `.${symbol}`).join(''));

/** Storeys are listed from the ground up. */
export function boardFrom(...plans: string[]) {
  const terrain = readTerrain(plans.map(storeyFrom));
  return { terrain, at: (name) => cellNamed(terrain, name), nameOf: (cell) => cellName(terrain, cell) };
}

export const openPlan = (width: number, height: number) => Array(height).fill('.'.repeat(width)).join('/');

export const levelFrom = (plans: string[], deployment: string[][], rest = {}) => ({
  format: 'hive-ulysses-level',
  version: 1,
  name: 'Yard',
  deployment,
  storeys: plans.map(storeyFrom),
  ...rest,
});
