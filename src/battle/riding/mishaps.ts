// What can befall a mount, a pet, and those who go with them.

import { ladderEnds } from '../../board/paths';
import { distance, floorAt, pieceAt } from '../../board/terrain';
import type { Arm } from '../../content/arms';
import { draftStrike, plainStrike } from '../../rules/attack/planStrike';
import { isLost, takenOut } from '../../rules/body';
import { plainThreshold, type Threshold } from '../../rules/roll';
import {
  combatantOf,
  contextOf,
  currentStats,
  isOnBoard,
  isVehicle,
  mishapTo,
  natureOf,
  traitsOf,
} from '../queries/fighters';
import { settleBody } from '../systems/harm';
import { suffer } from '../systems/resolve';
import { passesTest, type Turn } from '../turn';
import type { FighterId, Table } from '../world';
import { crewOf, isUnderWay, loadsOf, masterOf, outriderOf, petsOf, ridersOf } from './queries';

const upTo = (label: string, need: number): Threshold => ({ ...plainThreshold(label, need), under: true });

export const STRIKES_MOUNT = upTo('Ridden', 4);
const HOLDS_TOGETHER = upTo('Wrecked', 5);
const STAYS_PUT = upTo('Riderless', 3);
const EXPLOSION_STRENGTH = 5;
const LIGHT_VEHICLE = 2;
const BURST_REACH = 3;

/** Who a shot at this fighter falls on. */
export function struckOf(turn: Turn, target: FighterId, arm: Arm) {
  const rider = outriderOf(turn.world, target, arm);
  if (rider === undefined) return target;
  return passesTest(turn, target, { purpose: 'screen', dice: 1, threshold: STRIKES_MOUNT }) ? target : rider;
}

/** The hit that a rammer takes in turn. */
export function recoilOf(table: Table, rammer: FighterId, slot: number, target: FighterId) {
  const { world } = table;
  if (!natureOf(world, target).seats || !traitsOf(table, rammer, [slot]).some((hooks) => hooks.recoils)) return;
  const { s, t } = currentStats(table, target);
  const collides = isVehicle(world, target)
    ? isUnderWay(world, target)
    : currentStats(table, rammer).s <= LIGHT_VEHICLE;
  const hit = plainStrike('mishap', 'The collision', isVehicle(world, target) ? s : t);
  return collides ? mishapTo(table, rammer, hit) : undefined;
}

function wreck(turn: Turn, vehicle: FighterId) {
  const { world, emit } = turn;
  const blast = () => ({ ...plainStrike('mishap', 'The explosion', EXPLOSION_STRENGTH), woundRolls: 'D3' });
  if (!passesTest(turn, vehicle, { purpose: 'wreckage', dice: 1, threshold: HOLDS_TOGETHER }))
    for (const rider of ridersOf(world, vehicle)) suffer(turn, rider, mishapTo(turn, rider, blast()));
  const cell = world.lastCell[vehicle];
  const clear = world.position.every((at, id) => at !== cell || world.carrier[id] !== null);
  const wanted = world.props.some(
    (prop) => prop.cell === cell || (prop.carrier !== null && world.position[prop.carrier] === cell),
  );
  const isLanding = ladderEnds(world.terrain, cell).length > 0;
  if (
    clear &&
    !wanted &&
    !isLanding &&
    pieceAt(world.terrain, cell).id === 'none' &&
    floorAt(world.terrain, cell).id !== 'air'
  )
    emit({ type: 'terrainSet', cells: [cell], piece: 'W', cause: 'wreck' });
}

function spatter(turn: Turn, pet: FighterId) {
  const { world } = turn;
  const master = masterOf(world, pet);
  const slot = world.fighter[pet].weapons.findIndex((_, each) =>
    traitsOf(turn, pet, [each]).some((hooks) => hooks.bursts),
  );
  if (slot < 0 || master === undefined || !isOnBoard(world, master)) return;
  if (distance(world.terrain, world.lastCell[pet], world.position[master]) > BURST_REACH) return;
  const hit = { ...draftStrike(contextOf(turn), 'mishap', combatantOf(world, pet), slot), dodge: 'bile' };
  suffer(turn, master, mishapTo(turn, master, hit));
}

/** What follows from one fighter going Out of Action. */
export function mourn(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  // It went into the pit with its carrier.
  for (const load of loadsOf(world, fighter).filter((id) => !isOnBoard(world, id)))
    settleBody(turn, load, takenOut(world.body[load]));
  if (isVehicle(world, fighter)) return wreck(turn, fighter);
  if (natureOf(world, fighter).pet) return spatter(turn, fighter);
  for (const pet of petsOf(world, fighter))
    if (natureOf(world, pet).pet === 'clings' && !isLost(world.body[pet]))
      settleBody(turn, pet, { ...world.body[pet], state: 'fled' });
}

/** Says whether a beast has a rider to guide it. One that has none stays where it is, or runs home. */
export function isGuided(turn: Turn, id: FighterId) {
  const { world } = turn;
  if (!natureOf(world, id).seats || crewOf(world, id).length) return true;
  if (!passesTest(turn, id, { purpose: 'trial', cause: 'Riderless', dice: 1, threshold: STAYS_PUT }))
    settleBody(turn, id, { ...world.body[id], state: 'fled' });
  return false;
}
