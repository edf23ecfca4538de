// Changes a die that has been rolled. It is a rewind and the same command again, so the record needs nothing new.

import { submit } from '../battle/battle';
import type { AnyCommand } from '../battle/commands/anyCommand';
import { rollsDice } from '../battle/events';
import type { Ruleset } from '../battle/hooks';
import type { Choice, Faces, OverwatchQuestion } from '../battle/questions';
import type { Table } from '../battle/world';
import { type BattleRecord, battleFrom, commandAt, type Entry, eventsOf, GM, recorded } from './record';
import { entriesBefore, rewound, ruled } from './takeBack';

/** Every later command is taken back. `standIn` answers a charge that the new dice let through. */
export function overruled(
  ruleset: Ruleset,
  original: BattleRecord,
  change: { event: number; faces: number[] },
  standIn: (table: Table, question: OverwatchQuestion) => Choice,
): BattleRecord | { refusal: string } {
  const start = entriesBefore(original, change.event);
  const place = change.event - eventsOf(original.entries.slice(0, start)).length;
  if (place < 0) return { refusal: 'The opening rolls belong to no command, and cannot be changed.' };
  const [order, ...answers] = commandAt(original.entries, start);
  const events = order ? eventsOf([order, ...answers]) : [];
  if (!order?.command || !events[place] || !rollsDice(events[place])) return { refusal: 'No die was rolled there.' };
  const earlier = rewound(ruleset, original, change.event);
  if ('refusal' in earlier) return earlier;

  const keptDice = events
    .slice(0, place)
    .flatMap((event): Faces[] =>
      event.type === 'rolled' && rollsDice(event) ? [event.source === 'typed' ? event.faces : null] : [],
    );
  const dice = [...keptDice, change.faces];
  const replies = answers.filter(({ command }) => command?.type === 'answer');
  const { typing } = battleFrom(earlier).world;
  let record = typing ? earlier : ruled(ruleset, earlier, [{ type: 'typeDice', on: true }]);
  let battle = battleFrom(record);
  let next: Pick<Entry, 'by'> & { command: AnyCommand } = { command: order.command, by: order.by };
  for (;;) {
    const outcome = submit(ruleset, battle, next.command);
    if ('refusal' in outcome) return outcome;
    record = recorded(record, next.command, next.by, outcome);
    battle = outcome.battle;
    const question = battle.pending?.question;
    // A GM who types every die goes on to type the rest.
    if (!question || (typing && !dice.length)) break;
    if (question.kind === 'dice') next = { command: { type: 'faces', faces: dice.shift() ?? null }, by: GM };
    else {
      const { command, by = GM } = replies.shift() ?? {};
      const stands = command?.type === 'answer' && question.choices.includes(command.choice);
      const choice = stands ? command.choice : standIn({ world: battle.world, ruleset }, question);
      next = { command: { type: 'answer', fighter: question.fighter, choice }, by };
    }
  }
  return typing ? record : ruled(ruleset, record, [{ type: 'typeDice', on: false }]);
}
