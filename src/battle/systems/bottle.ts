import type { EventOf } from '../events';
import { isOnBoard, membersOf } from '../queries/fighters';
import { bottleTestOf, bottleTestsDue } from '../queries/morale';
import { teamsInPlay } from '../queries/standings';
import { passesTest, type Turn } from '../turn';
import { endWatch } from './harm';
import { ranked } from './rollOff';

export function retreat(turn: Turn, side: number, reason: EventOf<'sideRetreated'>['reason']) {
  turn.emit({ type: 'sideRetreated', side, reason });
  for (const fighter of membersOf(turn.world, side).filter((id) => isOnBoard(turn.world, id))) {
    endWatch(turn, fighter);
    turn.emit({ type: 'left', fighter, how: 'retreated' });
  }
}

export function bottleSystem(turn: Turn) {
  const { world } = turn;
  if (teamsInPlay(world).length < 2) return;
  for (const { side } of ranked(turn, bottleTestsDue(turn))) {
    if (teamsInPlay(world).length < 2) return;
    const taker = bottleTestOf(turn, side);
    if (!taker) retreat(turn, side, 'nobodyStanding');
    else if (!passesTest(turn, taker.by, { purpose: 'bottle', dice: 2, threshold: taker.test }))
      retreat(turn, side, 'bottled');
  }
}
