import { worldAfter } from '../battle/applyEvent';
import { type Battle, type Progress, RULES_VERSION } from '../battle/battle';
import { type Command, commandSchema } from '../battle/commands/command';
import { eventSchema, rollsDice } from '../battle/events';
import { HUMAN, type Setup, setupSchema } from '../battle/setup';
import { questionSchema } from '../battle/turn';
import { fileHeader } from '../content/parse';
import { z } from '../content/zod';

const entrySchema = z.object({
  /** Null for the opening, which nobody commands. */
  command: commandSchema.nullable(),
  /** The controller that sent it. */
  by: z.string().nullable(),
  events: z.array(eventSchema),
  /** What the command stopped to ask. */
  question: questionSchema.nullable(),
});

/** A whole battle. The set-up and events alone show it; the dice let it go on; the seed and commands let it be audited. */
export const recordSchema = z.object({
  ...fileHeader('hive-ulysses-battle', 1),
  rulesVersion: z.int(),
  seed: z.string(),
  setup: setupSchema,
  entries: z.array(entrySchema).min(1),
  dice: z.object({
    source: z.literal('seeded'),
    generator: z.object({ c: z.number(), s0: z.number(), s1: z.number(), s2: z.number() }),
  }),
});
export type BattleRecord = Omit<z.output<typeof recordSchema>, 'dice'> & Pick<Battle, 'dice'>;
type Entries = BattleRecord['entries'];

export const eventsOf = (entries: Entries) => entries.flatMap(({ events }) => events);

export function recorded(
  record: BattleRecord,
  command: Command | null,
  by: string | null,
  { battle, events }: Progress,
): BattleRecord {
  const entry = { command, by, events, question: battle.pending?.question ?? null };
  return { ...record, entries: [...record.entries, entry], dice: battle.dice };
}

export function newRecord(setup: Setup, seed: string, opening: Progress): BattleRecord {
  const blank = { format: 'hive-ulysses-battle', version: 1, rulesVersion: RULES_VERSION, seed, setup } as const;
  return recorded({ ...blank, entries: [], dice: opening.battle.dice }, null, null, opening);
}

/** The battle where its record stops. No rule runs. */
export function battleFrom({ setup, entries, dice }: BattleRecord): Battle {
  const world = worldAfter(setup, eventsOf(entries));
  const { question } = entries[entries.length - 1];
  const start = entries.findLastIndex(({ command }) => command?.type !== 'answer');
  const order = entries[start].command;
  if (!question || !order || order.type === 'answer') return { world, dice, pending: null };
  const unfinished = entries.slice(start);
  const answers = unfinished.flatMap(({ command }) => (command?.type === 'answer' ? [command.choice] : []));
  const before = worldAfter(setup, eventsOf(entries.slice(0, start)));
  return { world, dice, pending: { question, order, answers, before, emitted: eventsOf(unfinished).length } };
}

/** The record without the last command that a person sent, or the reason why that must stand. */
export function undone(record: BattleRecord): BattleRecord | { refusal: string } {
  const last = record.entries.findLastIndex(({ by }) => by === HUMAN);
  if (last < 0) return { refusal: 'There is nothing to undo.' };
  if (eventsOf(record.entries.slice(last)).some(rollsDice))
    return { refusal: 'A die has been rolled since the last move, so it stands.' };
  return { ...record, entries: record.entries.slice(0, last) };
}
