// The ways to end a move off the ground: down from an edge, over a gap, or up a line.

import { type Drop, dropsFrom } from '../../board/drops';
import { type Leap, leapsFrom } from '../../board/leaps';
import type { Route } from '../../board/paths';
import { cellsUnder } from '../../board/templates';
import { type Cell, NOWHERE, storeyOf } from '../../board/terrain';
import { planFall } from '../../rules/attack/planFall';
import { plainStrike } from '../../rules/attack/planStrike';
import { planTest } from '../../rules/attack/planTest';
import { planMishap } from '../../rules/attack/planVolley';
import { isCertain } from '../../rules/roll';
import type { Attack } from '../../rules/steps/attack';
import type { Activation, FighterId, Table } from '../world';
import { combatantOf, contextOf, currentStats, hasFeat, natureOf, occupantOf, testFor, traitsOf } from './fighters';
import { allowanceOf, contestedCells, isFree, routesOf } from './movement';
import { depthOf } from './shots';

const STEP_OFF = 1;
const GRAPNEL_REACH = 8;
const TRIP_STRENGTH = 3;

/** `cost` is the run-up and the last step together. */
export type Jump = { runUp: Route; cost: number; landing: Cell } & (
  | { how: 'drop'; drop: Drop }
  | { how: 'leap'; leap: Leap }
  | { how: 'grapnel' }
);

/** Lower is better. */
const riskOf = (jump: Jump) => (jump.how === 'drop' ? jump.drop.storeys : jump.how === 'leap' ? 0.5 : 0);

/** For each cell that the active fighter could jump to, the safest way, and the nearest of those. */
export function jumpsOf(table: Table, activation: Activation, knownRoutes?: readonly Route[]): Jump[] {
  const { world } = table;
  const { terrain } = world;
  const { fighter, attacked, disengaged, stride } = activation;
  const { walk, most } = allowanceOf(world, activation);
  if (world.body[fighter].state === 'down' || most < STEP_OFF || natureOf(world, fighter).moves) return [];
  const contested = contestedCells(world, fighter);
  const leaps = hasFeat(table, fighter, 'leap');
  const grapples = !attacked && !disengaged && !stride.unable && hasFeat(table, fighter, 'grapnel');
  const lines = grapples ? traitsOf(table, fighter, [...world.fighter[fighter].weapons.keys()]) : [];
  const line = { shape: 'blast', size: lines.find(({ hauls }) => hauls)?.hauls ?? GRAPNEL_REACH } as const;
  const routes = knownRoutes ?? routesOf(world, fighter, most);
  const walkedFor = new Map(leaps || grapples ? routes.map(({ cell, cost }) => [cell, cost]) : []);
  const best = new Map<Cell, Jump>();
  const offer = (jump: Jump) => {
    const { landing, cost, how } = jump;
    if (cost > most || !isFree(world, landing, NOWHERE) || contested.has(landing)) return;
    const needless = how !== 'drop' && (walkedFor.get(landing) ?? Number.POSITIVE_INFINITY) <= cost;
    const rival = best.get(landing);
    if (!needless && (!rival || riskOf(jump) < riskOf(rival))) best.set(landing, jump);
  };
  for (const runUp of routes) {
    const { cell, cost } = runUp;
    if (cost && contested.has(cell)) continue;
    for (const drop of dropsFrom(terrain, cell))
      offer({ how: 'drop', drop, runUp, landing: drop.landing, cost: cost + STEP_OFF });
    for (const leap of leaps ? leapsFrom(terrain, cell) : [])
      if (!leap.drop || occupantOf(world, leap.drop.landing) === undefined)
        offer({ how: 'leap', leap, runUp, landing: leap.landing, cost: cost + leap.length });
    for (const landing of grapples && cost <= walk ? cellsUnder(terrain, line, cell, cell) : [])
      if (storeyOf(terrain, landing) > storeyOf(terrain, cell)) offer({ how: 'grapnel', runUp, landing, cost });
  }
  return [...best.values()];
}

export const leapTestOf = (table: Table, id: FighterId) => testFor(table, id, 'i', 'leap');

/** Who is hurt if a leap fails, and how. One who never loses its footing is only brought up short by a gap. */
export function tumbleOf(
  table: Table,
  id: FighterId,
  { over, drop }: Leap,
): { victim: FighterId; attack: Attack; drop?: Drop } | undefined {
  const { world } = table;
  const context = contextOf(table);
  const leaper = combatantOf(world, id);
  const depth = depthOf(drop);
  if (depth)
    return isCertain(planTest(context, leaper, 'i', 'footing'))
      ? undefined
      : { victim: id, drop, attack: planFall(context, leaper, depth) };
  const victim = occupantOf(world, over) ?? id;
  const hit = plainStrike('mishap', 'Failed leap', victim === id ? TRIP_STRENGTH : currentStats(table, id).s);
  return { victim, attack: planMishap(context, combatantOf(world, victim), hit) };
}
