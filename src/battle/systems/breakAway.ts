import { breakAwayTest } from '../../rules/attack/planTest';
import { combatantOf, contextOf } from '../queries/fighters';
import { passesTest, type Turn } from '../turn';
import type { FighterId } from '../world';

/** The test to leave a melee or the battle. */
export function breaksAway(turn: Turn, fighter: FighterId, purpose: 'disengage' | 'withdraw') {
  const threshold = breakAwayTest(contextOf(turn), combatantOf(turn.world, fighter), purpose);
  return passesTest(turn, fighter, { purpose, dice: 1, threshold });
}

export function disengages(turn: Turn, fighter: FighterId) {
  const free = breaksAway(turn, fighter, 'disengage');
  if (free) turn.emit({ type: 'disengaged', fighter });
  return free;
}
