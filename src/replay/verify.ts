// Plays a record's commands again from its seed, and compares the events.

import LESSONS_MAP from '../../levels/guided/the-pour.json';
import { type Battle, type Progress, RULES_VERSION, startBattle, submit } from '../battle/battle';
import { isAnswer } from '../battle/commands/anyCommand';
import { type BattleEvent, isOverride } from '../battle/events';
import type { Ruleset } from '../battle/hooks';
import { type DiceState, scriptedDice, seededDice } from '../rules/dice';
import { whyNotRun } from './branch';
import { canonical } from './canonical';
import { type BattleRecord, commandAt, eventsOf } from './record';

export interface Difference {
  /** Places in the record's entries, and in all of its events. */
  entry: number;
  event: number;
  /** Null where one of the two has no more events. */
  recorded: BattleEvent | null;
  rerolled: BattleEvent | null;
  /** Why the command itself is not allowed, if so. */
  refusal?: string;
}

export interface Audit {
  /** Why it was not played again at all, if so. */
  obstacle?: string;
  difference?: Difference;
  otherRules: boolean;
  /** Some seed is kept back, so some dice were taken from the record itself. */
  sealed: boolean;
  /** Rulings and typed rolls. */
  overrides: number;
  /** Rolls that were set beforehand, as the lessons' are. */
  scripted: number;
}

/** Lets a command that has been changed roll on until the difference shows. */
const SPARE_FACES: number[] = Array(500).fill(1);

const isScripted = (event: BattleEvent) => event.type === 'rolled' && event.source === 'scripted';

/** Dice taken from the record prove nothing about themselves, so only what the rules made of them is compared. */
function comparable(event: BattleEvent | undefined, trusted: boolean) {
  if (trusted && event?.type === 'diceThrown') return event.expression;
  return canonical(trusted && event?.type === 'rolled' ? { ...event, source: event.source === 'typed' } : event);
}

function firstDifference(ruleset: Ruleset, { setup, seed, entries }: BattleRecord): Difference | undefined {
  let seeded: DiceState | null = seed === null ? null : seededDice(seed);
  let battle: Battle | undefined;
  let trusted = false;
  // Only the guided battle has set dice. Anywhere else, a roll that claims to have been set is a forgery.
  const guided = canonical(setup.level.storeys) === canonical(LESSONS_MAP.storeys);
  let before = 0;
  for (const [entry, { command, events }] of entries.entries()) {
    if (command?.type === 'freshDice') seeded = command.seed === null ? null : seededDice(command.seed);
    let dice = battle?.dice;
    if (!isAnswer(command) || !dice) {
      const all = eventsOf(commandAt(entries, entry));
      trusted = !seeded || (guided && all.some(isScripted));
      const faces = all.flatMap((event) => (event.type === 'rolled' ? event.faces : []));
      dice = seeded && !trusted ? seeded : scriptedDice([...faces, ...SPARE_FACES]);
    }
    const at = (place: number, rerolled?: BattleEvent, refusal?: string): Difference => ({
      entry,
      event: before + place,
      recorded: events[place] ?? null,
      rerolled: rerolled ?? null,
      refusal,
    });
    let outcome: Progress | { refusal: string };
    try {
      if (!battle) outcome = startBattle(ruleset, setup, dice);
      else if (!command) outcome = { refusal: 'These events have no command.' };
      else
        outcome = submit(
          ruleset,
          { ...battle, dice },
          command.type === 'freshDice' ? { ...command, seed: command.seed ?? '' } : command,
        );
    } catch (error) {
      // A recorded face may be too high for the die that the rules now roll.
      if (!trusted) throw error;
      outcome = { refusal: 'Its dice are not those that it calls for.' };
    }
    if ('refusal' in outcome) return at(0, undefined, outcome.refusal);
    for (let place = 0; place < Math.max(events.length, outcome.events.length); place++)
      if (comparable(events[place], trusted) !== comparable(outcome.events[place], trusted))
        return at(place, outcome.events[place]);
    battle = outcome.battle;
    if (!trusted) seeded = battle.dice;
    before += events.length;
  }
}

export function audit(ruleset: Ruleset, record: BattleRecord): Audit {
  const events = eventsOf(record.entries);
  const obstacle = whyNotRun(ruleset, record);
  const seeds = [record.seed, ...record.entries.map(({ command }) => command?.type === 'freshDice' && command.seed)];
  return {
    obstacle,
    difference: obstacle ? undefined : firstDifference(ruleset, record),
    otherRules: record.rulesVersion !== RULES_VERSION,
    sealed: seeds.includes(null),
    overrides: events.filter(isOverride).length,
    scripted: events.filter((event) => isScripted(event) && event.type === 'rolled' && event.faces.length).length,
  };
}
