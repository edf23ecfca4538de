import { countLost, currentStats, membersOf } from '../queries/fighters';
import { makeRoll, type Turn } from '../turn';
import { ranked } from './rollOff';

export function beginRound({ world, emit }: Turn) {
  emit({
    type: 'roundBegan',
    round: world.round + 1,
    lost: world.sides.map((_, side) => countLost(world, membersOf(world, side))),
  });
}

export function rollInitiative(turn: Turn) {
  const entrants = turn.world.fighter.map(({ stats }, fighter) => {
    const { i } = currentStats(turn, fighter);
    const parts = [{ label: 'Initiative', value: i }];
    const { total } = makeRoll(turn, fighter, { purpose: 'initiative', dice: 1, parts }, ([face]) => ({
      verdict: 'total',
      total: face + i,
    }));
    // The natural characteristic settles equal totals.
    return { fighter, rank: total * 100 + stats.i };
  });
  turn.emit({ type: 'orderSet', order: ranked(turn, entrants).map(({ fighter }) => fighter) });
  beginRound(turn);
}
