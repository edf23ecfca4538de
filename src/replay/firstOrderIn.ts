import { isAnswer } from '../battle/commands/anyCommand';
import { isRuling } from '../battle/gm/rulers';
import type { BattleRecord } from './record';

/** The moment just before a round's first order, and so after whatever the GM prepared. Deployment is round 0. */
export function firstOrderIn({ entries }: BattleRecord, round: number) {
  let [begun, moment] = [0, 0];
  for (const { command, events } of entries) {
    if (begun >= round && command && !isAnswer(command) && !isRuling(command)) break;
    for (const event of events) if (event.type === 'roundBegan') begun = event.round;
    moment += events.length;
  }
  return moment;
}
