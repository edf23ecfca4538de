// Who is under a template, and the exact odds for each of them, misses included.
import { COMPASS, covers, strayFrom, type Template } from '../../board/templates';
import { type Cell, distance } from '../../board/terrain';
import { attackOdds, type Ending, unchanged } from '../../rules/attack/attackOdds';
import { planLob } from '../../rules/attack/planShot';
import { planCatch } from '../../rules/attack/planVolley';
import { foldSequence } from '../../rules/sequence/foldSequence';
import { AIM_START, type Aim } from '../../rules/steps/aim';
import { isReachable, masterOf } from '../riding/queries';
import type { FighterId, Table, World } from '../world';
import { combatantOf, contextOf, fightersWhere } from './fighters';
import { armAt } from './guns';
import { depthOf, dropBehind, hasMoved, hasRun } from './shots';
import { sightOf } from './sight';

export const STRAY_CELLS = 3;

/** One fighter's template at one spot. */
export interface Burst {
  fighter: FighterId;
  slot: number;
  at: Cell;
}

export const templateOf = (world: World, { fighter, slot }: Omit<Burst, 'at'>) => armAt(world, fighter, slot).template;

/** A blast around its user, who is spared. */
export const isOutburst = (world: World, { fighter, slot }: Omit<Burst, 'at'>) =>
  armAt(world, fighter, slot).reach === 0;

export const originOf = (world: World, burst: Burst) =>
  templateOf(world, burst)?.shape === 'cone' ? world.position[burst.fighter] : burst.at;

/** Nearest to where it starts first. */
export function victimsOf(world: World, burst: Burst): FighterId[] {
  const { terrain, position } = world;
  const template = templateOf(world, burst);
  const origin = originOf(world, burst);
  const range = (id: FighterId) => distance(terrain, origin, position[id]);
  const spared = isOutburst(world, burst) ? [burst.fighter, masterOf(world, burst.fighter)] : [];
  const isCaught = (id: FighterId) => isReachable(world, id) && !spared.includes(id);
  return template
    ? fightersWhere(world, (id) => covers(terrain, template, origin, burst.at, position[id]) && isCaught(id)).sort(
        (a, b) => range(a) - range(b),
      )
    : [];
}

export function catchOf(table: Table, burst: Burst, victim: FighterId, how: { nearest?: boolean; accident?: boolean }) {
  const { world } = table;
  const drop = dropBehind(world, originOf(world, burst), victim);
  const [source, caught] = [combatantOf(world, burst.fighter), combatantOf(world, victim)];
  return { drop, attack: planCatch(contextOf(table), source, burst.slot, caught, { ...how, drop: depthOf(drop) }) };
}

/** Undefined for a cone or a placed charge, which need no roll, and for a cell that is out of sight. */
export function lobOf(table: Table, { fighter, slot, at }: Burst): Aim | undefined {
  const { world } = table;
  const { template, fuse, reach } = armAt(world, fighter, slot);
  const line =
    (template as Template).shape === 'blast' &&
    !fuse &&
    reach !== 0 &&
    sightOf(table, fighter)(world.position[fighter], at);
  if (!line) return;
  const stance = { moved: hasMoved(world, fighter), ran: hasRun(world, fighter) };
  return planLob(contextOf(table), combatantOf(world, fighter), { slot, mode: 'single', ...line, ...stance });
}

export const chanceOf = (aim: Aim | undefined, outcome: 'hits' | 'naturalSix') =>
  aim
    ? foldSequence(aim, AIM_START).endings.reduce((total, { end, chance }) => total + (end[outcome] ? chance : 0), 0)
    : 1;

/** Every spot where a template may go off, with its chance. The aimed one comes first. */
export function landingsOf(table: Table, burst: Burst): Map<Cell, number> {
  const hit = chanceOf(lobOf(table, burst), 'hits');
  const landings = new Map([[burst.at, hit]]);
  const each = (1 - hit) / COMPASS.length / STRAY_CELLS;
  for (const heading of each ? COMPASS.keys() : [])
    for (let cells = 1; cells <= STRAY_CELLS; cells++) {
      const spot = strayFrom(table.world.terrain, burst.at, heading, cells);
      landings.set(spot, (landings.get(spot) ?? 0) + each);
    }
  return landings;
}

export interface Exposure {
  id: FighterId;
  /** The chance of being under it. */
  caught: number;
  /** With this fighter as the target. They include its not being caught at all. */
  endings: Ending[];
}

/** For everyone whom it could catch, or only for one fighter. */
export function exposuresTo(table: Table, burst: Burst, only?: FighterId): Exposure[] {
  const { world } = table;
  const cases = new Map<string, { id: FighterId; at: Cell; nearest: boolean; chance: number }>();
  for (const [at, chance] of landingsOf(table, burst))
    for (const [place, id] of victimsOf(world, { ...burst, at }).entries()) {
      if ((only ?? id) !== id) continue;
      const nearest = !place && templateOf(world, burst)?.shape === 'cone';
      const key = `${id} ${depthOf(dropBehind(world, originOf(world, { ...burst, at }), id))}`;
      cases.set(key, { id, at, nearest, chance: chance + (cases.get(key)?.chance ?? 0) });
    }
  const exposures = new Map<FighterId, Exposure>();
  for (const { id, at, nearest, chance } of cases.values()) {
    const exposure = exposures.get(id) ?? { id, caught: 0, endings: [] };
    const { endings } = attackOdds(catchOf(table, { ...burst, at }, id, { nearest }).attack);
    exposure.caught += chance;
    exposure.endings.push(...endings.map(({ end, chance: within }) => ({ end, chance: chance * within })));
    exposures.set(id, exposure);
  }
  for (const { id, caught, endings } of exposures.values())
    endings.push(unchanged([world.body[burst.fighter], world.body[id]], Math.max(0, 1 - caught)));
  return [...exposures.values()];
}
