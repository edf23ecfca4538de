// Getting on and off, by choice or otherwise.

import { standableCells } from '../../board/features';
import { routesFrom } from '../../board/paths';
import type { Cell } from '../../board/terrain';
import { isNatural } from '../../content/arms';
import { fireModesOf } from '../../rules/attack/fireModes';
import {
  currentStats,
  fightersWhere,
  isOnBoard,
  isStanding,
  isVehicle,
  membersOf,
  natureOf,
  strideOf,
  teamOf,
  traitsOf,
} from '../queries/fighters';
import { armAt } from '../queries/guns';
import { contestedCells, isFree } from '../queries/movement';
import { STATES } from '../states';
import { endWatch, giveMark } from '../systems/harm';
import type { Turn } from '../turn';
import type { FighterId, Table, World } from '../world';
import { crewOf, freeGunnerOf, gunnersOf, whyNotRide } from './queries';

export const hasMountedGun = (world: World, mount: FighterId) =>
  world.fighter[mount].weapons.some((weapon) => fireModesOf(weapon).length && !isNatural(weapon));

/** Each mount takes a driver, and a gunner if it needs one. In a race, everyone who fits is aboard. */
export function mountUp({ world, emit }: Turn, everyone: boolean) {
  const mounts = fightersWhere(world, (id) => Boolean(natureOf(world, id).seats));
  const seat = (carrier: FighterId) => {
    const fighter = membersOf(world, world.side[carrier]).find(
      (id) => world.carrier[id] === null && id !== world.scenario?.prisoner && !whyNotRide(world, id, carrier),
    );
    if (fighter !== undefined) emit({ type: 'carried', fighter, carrier, how: 'mounted' });
    return fighter !== undefined;
  };
  for (const mount of mounts) seat(mount);
  for (const mount of mounts) if (isVehicle(world, mount) && hasMountedGun(world, mount)) seat(mount);
  for (const mount of everyone ? mounts : []) while (seat(mount));
}

export function getUnderWay(turn: Turn, id: FighterId) {
  const { body } = turn.world;
  const moving = natureOf(turn.world, id).seats && strideOf(turn, id).moving;
  if (moving && !body[id].marks.includes(moving)) giveMark(turn, id, moving);
}

/** Firing a mount's gun takes the place of its gunner's next attack. */
export function manGun(turn: Turn, mount: FighterId, slot: number) {
  const { world } = turn;
  const gunner =
    natureOf(world, mount).seats && !isNatural(armAt(world, mount, slot)) ? freeGunnerOf(world, mount) : undefined;
  if (gunner !== undefined) giveMark(turn, gunner, STATES.manning);
}

/** The nearest free cell, out of any melee if there is one as near. */
function footholdFor(world: World, id: FighterId): Cell {
  const { terrain, position, carrier } = world;
  const contested = contestedCells(world, id);
  const isVacant = (cell: Cell) =>
    isFree({ ...world, position: position.map((at, other) => (carrier[other] === null ? at : -1)) }, cell, id);
  const near = routesFrom(terrain, position[id], { budget: 3 })
    .filter(({ cell }) => isVacant(cell))
    .sort((a, b) => a.cost + Number(contested.has(a.cell)) - b.cost - Number(contested.has(b.cell)));
  if (near.length) return near[0].cell;
  const cells = standableCells(terrain).filter(isVacant);
  return cells.sort((a, b) => Math.abs(a - position[id]) - Math.abs(b - position[id]))[0];
}

export function setDown(turn: Turn, fighter: FighterId) {
  endWatch(turn, fighter);
  turn.emit({ type: 'alighted', fighter, cell: footholdFor(turn.world, fighter) });
}

/** The victim that a fighter has hold of, if any. */
function quarryHeldBy(table: Table, id: FighterId) {
  const { world } = table;
  const mark = traitsOf(table, id, [...world.fighter[id].weapons.keys()]).find((hooks) => hooks.latches)?.latches;
  if (!mark || !isStanding(world, id)) return;
  return fightersWhere(
    world,
    (victim) =>
      isOnBoard(world, victim) && world.body[victim].marks.includes(mark) && world.afflictions[victim][mark]?.by === id,
  )[0];
}

function staysOn(table: Table, id: FighterId, carrier: FighterId) {
  const { world } = table;
  if (!isStanding(world, carrier)) return false;
  if (teamOf(world, id) !== teamOf(world, carrier)) return quarryHeldBy(table, id) === carrier;
  return natureOf(world, carrier).seats || !isStanding(world, id);
}

/** A mount shoots, dodges and dares as its crew does. */
function lendSkills(turn: Turn, mount: FighterId) {
  const { world } = turn;
  const { stats } = world.fighter[mount];
  const [driver] = crewOf(world, mount);
  const { i, ld } = driver === undefined ? stats : currentStats(turn, driver);
  const bs = Math.max(
    0,
    ...gunnersOf(world, mount).map((id) => Math.max(1, currentStats(turn, id).bs - world.body[id].fleshWounds)),
  );
  if (bs !== stats.bs || i !== stats.i || ld !== stats.ld)
    turn.emit({ type: 'statsSet', fighter: mount, stats: { ...stats, bs, i, ld } });
}

export function seatingSystem(turn: Turn) {
  const { world, emit } = turn;
  for (const fighter of fightersWhere(world, (id) => isOnBoard(world, id))) {
    const carrier = world.carrier[fighter];
    if (carrier !== null && !staysOn(turn, fighter, carrier)) setDown(turn, fighter);
    const victim = carrier === null && world.fighter[fighter].nature ? quarryHeldBy(turn, fighter) : undefined;
    if (victim !== undefined) emit({ type: 'carried', fighter, carrier: victim, how: 'latched' });
  }
  for (const mount of fightersWhere(world, (id) => Boolean(natureOf(world, id).seats) && isOnBoard(world, id)))
    lendSkills(turn, mount);
}
