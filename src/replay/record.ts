import { worldAfter } from '../battle/applyEvent';
import { audienceSchema } from '../battle/audience';
import { type Battle, type Progress, RULES_VERSION } from '../battle/battle';
import { type AnyCommand, anyCommandSchema, contentOf, isAnswer } from '../battle/commands/anyCommand';
import { type BattleEvent, eventSchema } from '../battle/events';
import { questionSchema } from '../battle/questions';
import { type Setup, setupSchema } from '../battle/setup';
import { fileHeader, lineSchema } from '../content/parse';
import { z } from '../content/zod';
import { openDice, rollMany, seededDice, sum } from '../rules/dice';

export const RECORD_FORMAT = 'hive-ulysses-battle';
export const RECORD_VERSION = 3;
export const MAX_RECORD_NAME = 120;
export const MAX_NOTE = 2000;
export const MAX_ORDERS = 100_000;

/** Who sends rulings and typed dice. */
export const GM = 'gm';
/** Who sends the rulings with which a branch opens. */
export const BRANCH = 'branch';

export const STANDING_ORDERS = ['hold', 'cover', 'advance', 'ai'] as const;
export type StandingOrder = (typeof STANDING_ORDERS)[number];

const index = z.int().min(0);

const entrySchema = z.object({
  /** Null for the opening, which nobody commands, and throughout one team's view. */
  command: anyCommandSchema.nullable(),
  /** The controller that sent it. */
  by: z.string().nullable(),
  events: z.array(eventSchema),
  /** What the command stopped to ask. */
  question: questionSchema.nullable(),
});
export type Entry = z.output<typeof entrySchema>;

/** A moment is a count of events from the start. */
const noteSchema = z.object({ moment: index, text: z.string().max(MAX_NOTE), audience: audienceSchema });
export type Note = z.output<typeof noteSchema>;

export const sameNote = (a: Note, b: Note) => a.moment === b.moment && a.text === b.text && a.audience === b.audience;

const postbagSchema = z.object({
  /** By round: the players' orders as they were pasted. Deployment is round 0. */
  posts: z.array(z.string().max(MAX_ORDERS)),
  /** By fighter. */
  standing: z.array(z.enum(STANDING_ORDERS)),
});
export type Postbag = z.output<typeof postbagSchema>;

/** A whole battle. The set-up and events alone show it; the seed lets it go on, and with the commands, be audited. */
export const recordSchema = z.object({
  ...fileHeader(RECORD_FORMAT, RECORD_VERSION),
  /** Empty until somebody names it. */
  name: lineSchema.max(MAX_RECORD_NAME).default(''),
  rulesVersion: z.int(),
  /** Null in a copy that keeps it back. */
  seed: z.string().nullable(),
  /** Whose copy it is. Only the GM's is whole. */
  copyFor: audienceSchema.default('gm'),
  /** It shares its seed with a battle that was still going on. */
  sharesSeed: z.boolean().default(false),
  setup: setupSchema,
  entries: z.array(entrySchema).min(1),
  notes: z.array(noteSchema).default([]),
  /** What each rewind took back, so that it can be undone. */
  struck: z.array(z.array(entrySchema)).default([]),
  postbag: postbagSchema.optional(),
});
export type BattleRecord = z.output<typeof recordSchema>;

export const eventsOf = (entries: readonly Entry[]) => entries.flatMap(({ events }) => events);

export const isOver = ({ entries }: BattleRecord) =>
  entries.some(({ events }) => events.at(-1)?.type === 'battleEnded');

export function recorded(
  record: BattleRecord,
  command: AnyCommand | null,
  by: string | null,
  { battle, events }: Progress,
): BattleRecord {
  const entry = { command, by, events, question: battle.pending?.question ?? null };
  return { ...record, version: RECORD_VERSION, entries: [...record.entries, entry] };
}

export const newRecord = (setup: Setup, seed: string, opening: Progress): BattleRecord =>
  recorded(
    {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      name: '',
      rulesVersion: RULES_VERSION,
      seed,
      copyFor: 'gm',
      sharesSeed: false,
      setup,
      entries: [],
      notes: [],
      struck: [],
    },
    null,
    null,
    opening,
  );

/** Only its first entries. A note on a later moment moves back to the last one. */
export function cutTo(record: BattleRecord, count: number): BattleRecord {
  const entries = record.entries.slice(0, count);
  const end = eventsOf(entries).length;
  return { ...record, entries, notes: record.notes.map((note) => ({ ...note, moment: Math.min(note.moment, end) })) };
}

export const diceIn = (events: readonly BattleEvent[]) =>
  sum(events.map((event) => (event.type === 'rolled' && event.source !== 'scripted' ? event.faces.length : 0)));

/** The seed in force after some entries, and the place of the entry that brought it in. */
export function seedAfter({ seed }: BattleRecord, entries: readonly Entry[]) {
  const place = entries.findLastIndex(({ command }) => command?.type === 'freshDice');
  const command = entries[place]?.command;
  return command?.type === 'freshDice' ? { seed: command.seed, place } : { seed, place: 0 };
}

/** Every die takes one number from the generator, so the events say how far it has got, under any rules. */
function diceAfter(record: BattleRecord, entries: readonly Entry[]) {
  const { seed, place } = seedAfter(record, entries);
  const dice = openDice(seededDice(seed ?? ''));
  rollMany(dice, diceIn(eventsOf(entries.slice(place))), 6);
  return dice.state();
}

/** The place of the entry that began the command to which this entry belongs. */
export const commandStart = (entries: readonly Entry[], place: number) =>
  entries.findLastIndex(({ command }, at) => at <= place && !isAnswer(command));

/** The entry of a command, and those of its answers. */
export function commandAt(entries: readonly Entry[], start: number) {
  let end = start + 1;
  while (isAnswer(entries[end]?.command ?? null)) end++;
  return entries.slice(start, end);
}

/** The battle where its record stops. No rule runs. */
export function battleFrom(record: BattleRecord): Battle {
  const { setup, entries } = record;
  const world = worldAfter(setup, eventsOf(entries));
  const { question } = entries[entries.length - 1];
  const start = commandStart(entries, entries.length - 1);
  const order = entries[start]?.command;
  if (!question || !order || isAnswer(order)) return { world, dice: diceAfter(record, entries), pending: null };
  const [finished, unfinished] = [entries.slice(0, start), entries.slice(start)];
  const answers = unfinished.flatMap(({ command }) => (isAnswer(command) ? [contentOf(command)] : []));
  const before = worldAfter(setup, eventsOf(finished));
  const pending = { question, order, answers, before, emitted: eventsOf(unfinished).length };
  return { world, dice: diceAfter(record, finished), pending };
}
