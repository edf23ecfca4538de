// Where a record's rounds begin and end.
import type { BattleEvent } from '../../battle/events';
import { isRuling } from '../../battle/gm/rulers';
import type { World } from '../../battle/world';
import { type BattleRecord, eventsOf } from '../../replay/record';

/** The moment at which each round starts, and then the last moment. The first round includes the deployment. */
export function roundBounds(events: readonly BattleEvent[]) {
  const starts = events.flatMap((event, moment) => (event.type === 'roundBegan' && event.round > 1 ? moment : []));
  return [0, ...starts, events.length];
}

const ORDERED: readonly BattleEvent['type'][] = [
  'deedBegan',
  'abilityUsed',
  'fought',
  'shot',
  'shotAt',
  'watchSet',
  'spotted',
];

/** A round begins as soon as the last one ends, so the round to report is the last in which somebody was given an order. */
export function roundToReport({ entries }: BattleRecord, moment = Number.POSITIVE_INFINITY) {
  let [played, begun, seen] = [1, 1, 0];
  for (const { command, events } of entries) {
    if (seen >= moment) break;
    if (!command || !isRuling(command)) played = begun;
    for (const event of events) {
      if (event.type === 'roundBegan') begun = event.round;
      // A team's copy runs orders together, so one entry may reach well into a round.
      else if (!command && ORDERED.includes(event.type)) played = begun;
    }
    seen += events.length;
  }
  return played;
}

/** The rounds of a post, and the moment at which it stops. With no `round`, it is of the whole battle. */
export function spanOf(record: BattleRecord, round?: number) {
  const bounds = roundBounds(eventsOf(record.entries));
  const played = roundToReport(record);
  // Whatever has happened since the latest round was played belongs in its post, since the next orders depend on it.
  const last = round === undefined || round === played ? bounds.length - 1 : round;
  return { bounds, played, first: round ?? 1, last, end: bounds[last] };
}

/** When in the battle a moment is. `world` is the world at that moment. */
export function momentText(record: BattleRecord, moment: number, { round, result }: World) {
  if (result) return 'After the battle';
  if (!round) return 'Deployment';
  const played = roundToReport(record, moment);
  const over = played < round || eventsOf(record.entries)[moment]?.type === 'roundBegan';
  return `${over ? 'End of round' : 'Round'} ${played}`;
}
