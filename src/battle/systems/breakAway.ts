import { disengageTest } from '../../rules/tests';
import { currentStats } from '../queries/fighters';
import { passesTest, type Turn } from '../turn';
import type { FighterId } from '../world';

/** The test to leave a melee or the battle. */
export function breaksAway(turn: Turn, fighter: FighterId, purpose: 'disengage' | 'withdraw') {
  const threshold = disengageTest(currentStats(turn, fighter).i);
  return passesTest(turn, fighter, { purpose, dice: 1, threshold });
}

export function disengages(turn: Turn, fighter: FighterId) {
  const free = breaksAway(turn, fighter, 'disengage');
  if (free) turn.emit({ type: 'disengaged', fighter });
  return free;
}
