// Where a blast that misses comes down.

import { COMPASS, strayFrom } from '../../board/templates';
import type { Cell } from '../../board/terrain';
import type { Attack } from '../../rules/steps/attack';
import { rollFace, type Turn } from '../turn';
import type { Table } from '../world';
import type { Burst } from './bursts';
import { traitsOf } from './fighters';

const STRAY_CELLS = 3;

export interface Straying {
  /** Each spot with its share of `miss`. A spot may come twice. `roughly` lets it leave out what is far-fetched. */
  landings(table: Table, aimed: Burst, miss: number, roughly: boolean): Iterable<readonly [Cell, number]>;
  /** On open ground, the chance that a miss from so many cells away still lands within a radius of its mark. */
  within(radius: number, range: number): number;
  /** Undefined if it comes down nowhere. */
  roll(turn: Turn, aimed: Burst): Cell | undefined;
  /** The chance that a miss turns on its user instead, in an attack that owes one roll. */
  backfire?(table: Table, aimed: Burst): { chance: number; attack: Attack };
}

export const strayingOf = (table: Table, { fighter, slot }: Burst) =>
  (table.world.terms.rules && traitsOf(table, fighter, [slot]).findLast((hooks) => hooks.strays)?.strays) ||
  USUAL_STRAYING;

export const USUAL_STRAYING: Straying = {
  within(radius) {
    const offsets = COMPASS.flatMap(([x, y]) =>
      Array.from({ length: STRAY_CELLS }, (_, step) => (step + 1) * Math.sqrt(x * x + y * y)),
    );
    return offsets.filter((off) => off <= radius).length / offsets.length;
  },
  *landings({ world }, { at }, miss) {
    for (const heading of COMPASS.keys())
      for (let cells = 1; cells <= STRAY_CELLS; cells++)
        yield [strayFrom(world.terrain, at, heading, cells), miss / COMPASS.length / STRAY_CELLS];
  },
  roll(turn, { fighter, at }) {
    const roll = (sides: number, cause: string) => rollFace(turn, fighter, { purpose: 'scatter', sides, cause });
    return strayFrom(turn.world.terrain, at, roll(COMPASS.length, 'Direction') - 1, roll(STRAY_CELLS, 'Distance'));
  },
};
