import { type Modifier, totalOf } from '../../rules/roll';
import { countLost, currentStats, fightersWhere, hasFeat, isOnBoard, troopsOf } from '../queries/fighters';
import { leadersOf } from '../queries/morale';
import { makeRoll, type Turn } from '../turn';
import type { FighterId, World } from '../world';
import { prepare } from './preparation';
import { ranked } from './rollOff';
import { upkeep } from './upkeep';

export function beginRound({ world, emit }: Turn) {
  if (world.round && world.laterOrder) emit({ type: 'orderSet', order: world.laterOrder });
  emit({
    type: 'roundBegan',
    round: world.round + 1,
    lost: world.sides.map((_, side) => countLost(world, troopsOf(world, side))),
  });
}

function rollFor(turn: Turn, fighter: FighterId, extras: Modifier[] = []) {
  const parts = [{ label: 'Initiative', value: currentStats(turn, fighter).i }, ...extras];
  for (const hooks of leadersOf(turn, fighter)) hooks.leadInitiative?.(parts);
  makeRoll(turn, fighter, { purpose: 'initiative', dice: 1, parts }, ([face]) => ({
    verdict: 'total',
    total: face + totalOf(parts),
  }));
}

/** The natural characteristic settles equal totals. */
const rankOf = (world: World, id: FighterId) => world.initiative[id] * 100 + world.fighter[id].stats.i;

/** A latecomer goes after everyone who rolled as well. If that place has passed, it first acts next round. */
export function joinOrder(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  prepare(turn, fighter);
  rollFor(turn, fighter);
  const placeIn = (order: readonly FighterId[]) =>
    order.findLastIndex((other) => rankOf(world, other) >= rankOf(world, fighter)) + 1;
  turn.emit({
    type: 'queued',
    fighter,
    place: placeIn(world.order),
    later: world.laterOrder ? placeIn(world.laterOrder) : undefined,
  });
}

export function rollInitiative(turn: Turn) {
  for (const id of turn.world.fighter.keys()) prepare(turn, id);
  upkeep(turn, turn.events.length);
  rollOrder(turn);
  beginRound(turn);
}

function rolledOrder(turn: Turn, fighters: readonly FighterId[], extrasOf?: (id: FighterId) => Modifier[]) {
  for (const id of fighters) rollFor(turn, id, extrasOf?.(id));
  const entrants = fighters.map((fighter) => ({ fighter, rank: rankOf(turn.world, fighter) }));
  return ranked(turn, entrants).map(({ fighter }) => fighter);
}

/** For a later round. Those who have left roll nothing, and go last in case the GM brings them back. */
export function rollOrderAfresh(turn: Turn) {
  const { world } = turn;
  const present = rolledOrder(
    turn,
    fightersWhere(world, (id) => isOnBoard(world, id)),
  );
  turn.emit({ type: 'orderSet', order: [...present, ...fightersWhere(world, (id) => !present.includes(id))] });
}

export function rollOrder(turn: Turn, extrasOf?: (id: FighterId) => Modifier[]) {
  const order = rolledOrder(turn, [...turn.world.fighter.keys()], extrasOf);
  const lurkers = order.filter((fighter) => hasFeat(turn, fighter, 'actFirst'));
  const first = ranked(
    turn,
    lurkers.map((fighter) => ({ fighter, rank: currentStats(turn, fighter).i })),
  );
  const opening = [...new Set([...first.map(({ fighter }) => fighter), ...order])];
  turn.emit({ type: 'orderSet', order: opening, later: first.length ? order : undefined });
}
