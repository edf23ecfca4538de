// Hands hover over guns until somebody draws, and then the order is rolled afresh.

import type { Modifier } from '../../rules/roll';
import { currentStats, fightersWhere, hasFeat, isStanding, isTrooper, teamOf } from '../queries/fighters';
import { leadershipTestOf } from '../queries/morale';
import { STATES } from '../states';
import { giveMark } from '../systems/harm';
import { beginRound, rollOrder } from '../systems/initiative';
import { passesTest, type Turn } from '../turn';
import type { FighterId, Table } from '../world';

/** The help to Leadership in round 1. It is one less in each round after. */
const FIRST_CALM = 4;
const DRAW_SPEEDS: Record<string, number> = { pistol: 2, heavy: -2 };

export const standOffTestOf = (table: Table, id: FighterId) =>
  leadershipTestOf(table, id, 'stand-off', [{ label: 'Calm', value: FIRST_CALM + 1 - table.world.round }]).threshold;

function drawSpeedOf(table: Table, id: FighterId, first: boolean): Modifier[] {
  const { fighter, arms } = table.world;
  const { name, kind } = fighter[id].weapons[arms[id].held[0]] ?? {};
  return [
    { label: 'Quick Draw', value: hasFeat(table, id, 'fastDraw') ? currentStats(table, id).i : 0 },
    { label: name, value: DRAW_SPEEDS[kind] ?? 0 },
    { label: 'Drew first', value: Number(first) },
  ].filter(({ value }) => value);
}

/** The team that draws first is a little quicker, and snatches its first shots. */
export function draw(turn: Turn, fighter: FighterId, cracked: boolean) {
  const { world, emit } = turn;
  const isFirst = (id: FighterId) => teamOf(world, id) === teamOf(world, fighter);
  emit({ type: 'drew', fighter, cracked });
  emit({ type: 'activationEnded', fighter });
  for (const id of fightersWhere(world, (each) => isFirst(each) && isStanding(world, each)))
    giveMark(turn, id, STATES.hasty);
  emit({ type: 'roundEnded', round: world.round });
  rollOrder(turn, (id) => drawSpeedOf(turn, id, isFirst(id)));
  beginRound(turn);
}

/** Says whether the stand-off goes on. */
export function holdsStill(turn: Turn, fighter: FighterId) {
  if (!turn.world.standOff || !isTrooper(turn.world, fighter)) return true;
  const calm = passesTest(turn, fighter, {
    purpose: 'trial',
    cause: 'Stand-off',
    dice: 2,
    threshold: standOffTestOf(turn, fighter),
  });
  if (!calm) draw(turn, fighter, true);
  return calm;
}
