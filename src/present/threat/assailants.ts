// The enemies of one fighter, the quarry, in the order that they next act, with what each will be free to do.

import { applyEvent } from '../../battle/applyEvent';
import { activationOf, whyNotAct, whyNotRun } from '../../battle/commands/limits';
import { whyNotFire } from '../../battle/commands/shooting';
import {
  bearerOf,
  currentStats,
  fightersWhere,
  grapples,
  isEngaged,
  isStanding,
  isVehicle,
  natureOf,
  standingEnemiesOf,
  strideOf,
  teamOf,
} from '../../battle/queries/fighters';
import type { MeleeStyle } from '../../battle/queries/fights';
import { longGripsOf, meleeStylesOf } from '../../battle/queries/fights';
import { armAt, gunsOf, isStationary, maxRangeOf, templatesOf } from '../../battle/queries/guns';
import { mustTestNerve } from '../../battle/queries/morale';
import { allowanceOf, chargeReachOf, movesAmong, routesOf } from '../../battle/queries/movement';
import type { Sight } from '../../battle/queries/sight';
import { sightOf } from '../../battle/queries/sight';
import { trialsOf } from '../../battle/queries/trials';
import { takesTurns } from '../../battle/queries/turns';
import { crewOf, isReachable } from '../../battle/riding/queries';
import { cloneWorld, type FighterId, type Gun, type Table } from '../../battle/world';
import { lineTo } from '../../board/lineOfFire';
import type { Route } from '../../board/paths';
import { type Cell, NOWHERE } from '../../board/terrain';
import { unmarked } from '../../rules/body';
import { chanceToMeet } from '../../rules/tests';
import { rallyChance, recoveriesOf } from '../chances';
import { revealed } from '../guide/arrival';

export interface Assailant {
  id: FighterId;
  quarry: FighterId;
  /** As its activation begins, with the quarry off the board. */
  table: Table;
  /** The chance that it gets to act: one who is Down must first stand, and one who is shaken keep its nerve. */
  ready: number;
  /** Those that it can fire from where it stands, and those that it can also fire after a walk. */
  guns: Gun[];
  mobileGuns: Gun[];
  /** One of its guns lays a template. */
  throws: boolean;
  styles: MeleeStyle[];
  /** Those with which it may strike the quarry from beyond arm's length. */
  longGrips: ReturnType<typeof longGripsOf>;
  /** The maximum ranges of those guns that have one. */
  reaches: number[];
  look: Sight;
  /** Whether it may charge the quarry, and finish it off. */
  charges: boolean;
  finishes: boolean;
  /** The quarry, or whoever carries it, and all that share its cell. */
  pile: FighterId[];
  /** How far it may go before a shot, and how far it may charge. */
  walk: number;
  most: number;
  /** Where it could get to if the quarry were not in the way. */
  routes: Map<Cell, Route>;
  walks: Route[];
  /** Where its other enemies are, of those who would hold it in a melee. */
  rivals: Set<Cell>;
}

/** Before initiative is rolled, the likeliest order stands in for it. */
function nextActivations(table: Table, quarry: FighterId) {
  const { world } = table;
  const enemies = fightersWhere(
    world,
    (id) =>
      teamOf(world, id) !== teamOf(world, quarry) &&
      !world.hidden.includes(id) &&
      takesTurns(world, id) &&
      !(natureOf(world, id).seats && !crewOf(world, id).length),
  );
  if (!world.round)
    return enemies.sort((a, b) => currentStats(table, b).i - currentStats(table, a).i).map((id) => ({ id, round: 1 }));
  const yetToAct = (id: FighterId) =>
    world.activation?.fighter === id ? !whyNotAct(world, id) : world.order.indexOf(id) > world.turn;
  const lastRound = isStanding(world, quarry) ? world.terms.roundLimit : world.round;
  return world.order
    .filter((id) => enemies.includes(id))
    .map((id) => ({ id, round: world.round + (yetToAct(id) ? 0 : 1) }))
    .filter(({ round }) => round <= lastRound)
    .sort((a, b) => a.round - b.round);
}

function assailantOf(now: Table, quarry: FighterId, id: FighterId, round: number): Assailant | undefined {
  const world = { ...cloneWorld(revealed(now, quarry).world), round };
  const table = { world, ruleset: now.ruleset };
  const later = round > now.world.round;
  const pile = fightersWhere(world, (each) => bearerOf(world, each) === bearerOf(world, quarry));
  for (const each of pile) world.position[each] = NOWHERE;
  let ready = 1;
  if (!isStanding(world, id)) {
    const recovery = later && recoveriesOf(table, id).get('standing');
    if (!recovery) return;
    world.body[id] = recovery.body;
    ready = recovery.chance;
  }
  if (later || world.activation?.fighter !== id) {
    applyEvent(world, { type: 'activated', fighter: id, turn: world.order.indexOf(id) });
    for (const { roll, pass, fail } of trialsOf(table, id, 'activate')) {
      const passes = roll ? chanceToMeet(roll.threshold, roll.dice) : 0;
      // One who may only recover, such as the blinded, threatens nothing unless it does.
      ready *= (pass.idles ? 0 : passes) + (fail.idles || pass.sheds ? 0 : 1 - passes);
      if (pass.sheds) world.body[id] = unmarked(world.body[id], pass.sheds);
    }
    applyEvent(world, { type: 'paced', fighter: id, stride: strideOf(table, id) });
    if (mustTestNerve(world, id)) ready *= rallyChance(table, id);
  }
  if (!ready) return;
  const allowance = allowanceOf(world, activationOf(world));
  const [walk, most] = [allowance.keeps, Math.min(allowance.most, chargeReachOf(world))];
  const routes = routesOf(world, id, Math.max(walk, most));
  const templates = templatesOf(world, id).filter(
    (slot) => !armAt(world, id, slot).fuse && armAt(world, id, slot).strength,
  );
  const arms = [...gunsOf(world, id), ...templates.map((slot): Gun => ({ slot, mode: 'single' }))];
  const activation = activationOf(world);
  const underWay = { ...table, world: { ...world, activation: { ...activation, spent: activation.spent || 1 } } };
  const mobileGuns = arms.filter((gun) => !whyNotFire(underWay, id, gun) && !isStationary(table, id, gun.slot));
  const guns = arms.filter((gun) => !whyNotFire(table, id, gun));
  const closes = world.carrier[quarry] === null && !isVehicle(world, id) && !activation.stride.unable;
  const charges =
    closes && !activation.stride.noCharge && !natureOf(world, id).elusive && !natureOf(world, quarry).elusive;
  return {
    id,
    quarry,
    table,
    ready,
    guns,
    mobileGuns,
    throws: guns.some(({ slot }) => armAt(world, id, slot).template),
    charges,
    finishes: closes,
    pile,
    styles: meleeStylesOf(table, id),
    longGrips: charges && !isEngaged(world, id) && !whyNotRun(world, id) ? longGripsOf(table, id) : [],
    reaches: [...new Set([...guns, ...mobileGuns])]
      .map(({ slot }) => maxRangeOf(table, id, slot))
      .filter(Number.isFinite),
    look: sightOf(table, id, lineTo),
    walk,
    most,
    routes: new Map(routes.map((route) => [route.cell, route])),
    walks: movesAmong(world, id, routes).filter(({ cost }) => cost <= walk),
    rivals: new Set(
      standingEnemiesOf(world, id)
        .filter((rival) => grapples(world, rival))
        .map((rival) => world.position[rival]),
    ),
  };
}

export const assailantsOf = (table: Table, quarry: FighterId): Assailant[] =>
  (isReachable(table.world, quarry) ? nextActivations(table, quarry) : []).flatMap(
    ({ id, round }) => assailantOf(table, quarry, id, round) ?? [],
  );
