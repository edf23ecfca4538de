import { worldAfter } from '../battle/applyEvent';
import { isAnswer } from '../battle/commands/anyCommand';
import { isRuling } from '../battle/gm/rulers';
import type { Ruleset } from '../battle/hooks';
import { knownTo } from '../battle/stealth/view';
import type { FighterId } from '../battle/world';
import { type BattleRecord, eventsOf } from '../replay/record';
import { explain } from './explain';

/** The reason for a fighter's latest activation, if its controller chose it. */
export function reasonForLastMove(ruleset: Ruleset, { setup, entries }: BattleRecord, id: FighterId) {
  const orderAt = (place: number) => {
    const { command } = entries[place];
    return command && !isAnswer(command) && !isRuling(command) && command.fighter === id ? command : undefined;
  };
  const last = entries.findLastIndex((_, place) => orderAt(place));
  const begun = entries.findLastIndex(
    ({ events }, place) => place < last && events.some((event) => event.type === 'activated' && event.fighter === id),
  );
  const places = [...entries.keys()].filter((place) => place > begun && orderAt(place));
  if (begun < 0) return;
  const world = worldAfter(setup, eventsOf(entries.slice(0, places[0])));
  // Anybody else's orders have reasons of their own.
  if (entries[places[0]].by === 'random' || entries[places[0]].by !== world.controller[id]) return;
  return explain(
    knownTo({ world, ruleset }, id),
    places.flatMap((place) => orderAt(place) ?? []),
  ).sentence;
}
