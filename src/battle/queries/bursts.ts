// Who is under a template, and where it may land.
import { lineTo } from '../../board/lineOfFire';
import { covers, type Template } from '../../board/templates';
import { type Cell, distance } from '../../board/terrain';
import { planLob } from '../../rules/attack/planShot';
import { planCatch } from '../../rules/attack/planVolley';
import { foldSequence } from '../../rules/sequence/foldSequence';
import { AIM_START, type Aim } from '../../rules/steps/aim';
import { isReachable, masterOf } from '../riding/queries';
import type { FighterId, Table, World } from '../world';
import { combatantOf, contextOf, fightersWhere } from './fighters';
import { armAt } from './guns';
import { isSteady } from './scares';
import { depthOf, dropBehind, hasMoved, hasRun } from './shots';
import { sightOf } from './sight';
import { strayingOf } from './straying';

/** One fighter's template at one spot. */
export interface Burst {
  fighter: FighterId;
  slot: number;
  at: Cell;
  /** Where a cone starts, if not at the fighter. */
  from?: Cell;
}

export const templateOf = (world: World, { fighter, slot }: Omit<Burst, 'at'>) => armAt(world, fighter, slot).template;

/** A blast around its user, who is spared. */
export const isOutburst = (world: World, { fighter, slot }: Omit<Burst, 'at'>) =>
  armAt(world, fighter, slot).reach === 0;

export const originOf = (world: World, burst: Burst) =>
  templateOf(world, burst)?.shape === 'cone' ? (burst.from ?? world.position[burst.fighter]) : burst.at;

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

/** A victim's cover from where a template starts. Only a book asks. */
export const screenOf = (world: World, burst: Burst, victim: FighterId) =>
  world.terms.rules && lineTo(world.terrain, originOf(world, burst), world.position[victim])?.cover;

export function catchOf(table: Table, burst: Burst, victim: FighterId, how: { nearest?: boolean; accident?: boolean }) {
  const { world } = table;
  const drop = dropBehind(world, originOf(world, burst), victim);
  const [source, caught] = [combatantOf(world, burst.fighter), combatantOf(world, victim)];
  const steady = world.terms.rules && isSteady(table, burst.fighter, victim);
  const catching = { drop: depthOf(drop), screen: screenOf(world, burst, victim), steady, ...how };
  return { drop, attack: planCatch(contextOf(table), source, burst.slot, caught, catching) };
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
export function landingsOf(table: Table, burst: Burst, roughly = false): Map<Cell, number> {
  const hit = chanceOf(lobOf(table, burst), 'hits');
  const landings = new Map([[burst.at, hit]]);
  if (hit < 1)
    for (const [spot, chance] of strayingOf(table, burst).landings(table, burst, 1 - hit, roughly))
      landings.set(spot, (landings.get(spot) ?? 0) + chance);
  return landings;
}

/** With the chance of a miss allowed for. */
export function backfireOf(table: Table, burst: Burst) {
  const { backfire } = strayingOf(table, burst);
  const miss = backfire ? 1 - chanceOf(lobOf(table, burst), 'hits') : 0;
  if (!backfire || !miss) return;
  const { chance, attack } = backfire(table, burst);
  return { attack, chance: miss * chance };
}
