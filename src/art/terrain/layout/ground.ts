import { cellsNamed } from '../../../board/cellNames';
import type { Level } from '../../../board/level';
import type { Cell, Terrain } from '../../../board/terrain';
import { Luck } from '../../Luck';
import { turnedTerrain } from '../../turning';
import { STYLES, type Style } from '../themes';
import { type Bed, findBeds } from './beds';
import { hasFloor } from './shapes';

/** A level's cells as one view has them. */
export interface Ground {
  terrain: Terrain;
  quarter: number;
  /** For each cell, the level's own cell that it shows. */
  origins: Cell[];
  style: Style;
  seed: string;
  beds: Bed[];
  /** With the cells that pieces stand in, so that its border does not ring each crate. */
  prize: Set<Cell>;
}

export function groundOf({ file, terrain: board }: Level, quarter: number): Ground {
  const { terrain, origins } = turnedTerrain(board, quarter);
  const prize = new Set(file.prize.flatMap((area) => cellsNamed(board, area)));
  return {
    terrain,
    quarter,
    origins,
    style: STYLES[file.theme],
    seed: file.name,
    beds: findBeds(terrain),
    prize: new Set([...origins.keys()].filter((cell) => prize.has(origins[cell]) && hasFloor(terrain, cell))),
  };
}

/** Choices about a cell that come out the same in every view. */
export const luckAt = ({ seed, origins }: Ground, topic: string, cell: Cell) => new Luck(seed, topic, origins[cell]);
