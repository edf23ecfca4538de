// The kinds of line that a fighter could get on a cell by walking first, as if nobody were in its way.
import { sightOf } from '../../battle/queries/sight';
import type { FighterId, Table } from '../../battle/world';
import { LINES_OF_FIRE, lineTo } from '../../board/lineOfFire';
import { routesFrom } from '../../board/paths';
import { type Cell, canStand, perTerrain } from '../../board/terrain';
import type { LineGains } from '../scoring/LineGains';
import { paceOf } from '../scoring/sizeUp';

const KNOWN = 1 << LINES_OF_FIRE.length;
const MAX_KEPT = 2048;

interface Vantage {
  stands: Cell[];
  /** By cell: a bit for each kind of line. */
  lines: Uint16Array;
}

/** By the length of the walk and the cell where it starts. */
const keptOf = perTerrain(() => new Map<number, Vantage>());

/** Gives a bit for each kind of line, or 0 if no walk from `start` brings `cell` into sight. */
export function vantagesOf(table: Table, id: FighterId) {
  const { terrain, clouds } = table.world;
  // Smoke drifts, so what is seen through it is not kept.
  const kept = clouds.length ? new Map<number, Vantage>() : keptOf(terrain);
  const look = sightOf(table, id, lineTo);
  const walk = paceOf(table, id);
  return (start: Cell, cell: Cell) => {
    const key = walk * terrain.floors.length + start;
    let vantage = kept.get(key);
    if (!vantage) {
      const stands = routesFrom(terrain, start, { budget: walk }).map((route) => route.cell);
      vantage = {
        stands: stands.filter((stand) => canStand(terrain, stand)),
        lines: new Uint16Array(terrain.floors.length),
      };
      if (kept.size === MAX_KEPT) kept.clear();
      kept.set(key, vantage);
    }
    const { stands, lines } = vantage;
    if (!lines[cell]) {
      lines[cell] = KNOWN;
      for (const stand of stands) {
        const line = look(stand, cell);
        if (line) lines[cell] |= 1 << line.index;
      }
    }
    return lines[cell] - KNOWN;
  };
}

export function bestAmong(lines: number, gains: LineGains) {
  let gain = 0;
  for (let index = 0; lines >> index; index++)
    if ((lines >> index) & 1) gain = Math.max(gain, gains.along(LINES_OF_FIRE[index]));
  return gain;
}
