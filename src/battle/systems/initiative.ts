import { totalOf } from '../../rules/roll';
import { countLost, currentStats, hasFeat, membersOf } from '../queries/fighters';
import { leadersOf } from '../queries/morale';
import { makeRoll, type Turn } from '../turn';
import { prepareEveryone } from './preparation';
import { ranked } from './rollOff';

export function beginRound({ world, emit }: Turn) {
  if (world.round && world.laterOrder) emit({ type: 'orderSet', order: world.laterOrder });
  emit({
    type: 'roundBegan',
    round: world.round + 1,
    lost: world.sides.map((_, side) => countLost(world, membersOf(world, side))),
  });
}

export function rollInitiative(turn: Turn) {
  prepareEveryone(turn);
  const entrants = turn.world.fighter.map(({ stats }, fighter) => {
    const { i } = currentStats(turn, fighter);
    const parts = [{ label: 'Initiative', value: i }];
    for (const hooks of leadersOf(turn, fighter)) hooks.leadInitiative?.(parts);
    const { total } = makeRoll(turn, fighter, { purpose: 'initiative', dice: 1, parts }, ([face]) => ({
      verdict: 'total',
      total: face + totalOf(parts),
    }));
    // The natural characteristic settles equal totals.
    return { fighter, rank: total * 100 + stats.i };
  });
  const order = ranked(turn, entrants).map(({ fighter }) => fighter);
  const lurkers = order.filter((fighter) => hasFeat(turn, fighter, 'actFirst'));
  const first = ranked(
    turn,
    lurkers.map((fighter) => ({ fighter, rank: currentStats(turn, fighter).i })),
  );
  const opening = [...new Set([...first.map(({ fighter }) => fighter), ...order])];
  turn.emit({ type: 'orderSet', order: opening, later: first.length ? order : undefined });
  beginRound(turn);
}
