// Where a record's rounds begin and end.
import type { BattleEvent } from '../../battle/events';
import { isRuling } from '../../battle/gm/rulers';
import type { World } from '../../battle/world';
import type { BattleRecord } from '../../replay/record';

/** The moment at which each round starts, and then the last moment. The first round includes the deployment. */
export function roundBounds(events: readonly BattleEvent[]) {
  const starts = events.flatMap((event, moment) => (event.type === 'roundBegan' && event.round > 1 ? moment : []));
  return [0, ...starts, events.length];
}

/** A round begins as soon as the last one ends, so the round to report is the last in which somebody was given an order. */
export function roundToReport({ entries }: BattleRecord, moment = Number.POSITIVE_INFINITY) {
  let [played, begun, seen] = [1, 1, 0];
  for (const { command, events } of entries) {
    if (seen >= moment) break;
    if (!command || !isRuling(command)) played = begun;
    for (const event of events) if (event.type === 'roundBegan') begun = event.round;
    seen += events.length;
  }
  return played;
}

/** When in the battle a world is. `next` is the event that follows it, if any. */
export function momentText({ round, result }: World, next: BattleEvent | undefined) {
  if (result) return 'After the battle';
  if (!round) return 'Deployment';
  return `${next?.type === 'roundBegan' ? 'End of round' : 'Round'} ${round}`;
}
