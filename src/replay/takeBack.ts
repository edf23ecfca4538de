// Undo leaves no trace, and stops at a die. A rewind goes past dice, and is logged.
import { worldAfter } from '../battle/applyEvent';
import { submit } from '../battle/battle';
import { isAnswer } from '../battle/commands/anyCommand';
import { rollsDice } from '../battle/events';
import type { Ruling } from '../battle/gm/ruling';
import type { Ruleset } from '../battle/hooks';
import { teamOf } from '../battle/queries/fighters';
import { isHiddenFrom } from '../battle/queries/traps';
import { HUMAN } from '../battle/setup';
import { InputError } from '../content/inputError';
import { checkEvents } from './checkEvents';
import { type BattleRecord, BRANCH, battleFrom, commandStart, cutTo, diceIn, eventsOf, GM, recorded } from './record';

export const MOVE_STANDS = 'With an enemy unspotted, or just found, a move stands.';

/** Whether a move could be taken back would itself tell where an unspotted enemy is not. */
function mayTell({ setup, entries }: BattleRecord, last: number) {
  const { command } = entries[last];
  const before = eventsOf(entries.slice(0, last));
  if (!command || !('fighter' in command) || !before.some(({ type }) => type === 'stealthBegan')) return false;
  const world = worldAfter(setup, before);
  if (world.deploying !== null) return false;
  const found = eventsOf(entries.slice(last)).some(({ type }) => type === 'spotted');
  return found || world.hidden.some((id) => teamOf(world, id) !== teamOf(world, command.fighter));
}

/** A walk that came to no harm would show that its route has no hidden trap. */
function mayProbe({ setup, entries }: BattleRecord, last: number) {
  const { command } = entries[last];
  const before = eventsOf(entries.slice(0, last));
  if ((command?.type !== 'move' && command?.type !== 'jump') || !before.some(({ type }) => type === 'trapSet'))
    return false;
  const world = worldAfter(setup, before);
  return world.traps.some((trap) => isHiddenFrom(world, teamOf(world, command.fighter), trap));
}

/** The record without the last command that a person sent, or the reason why that must stand. */
export function undone(record: BattleRecord): BattleRecord | { refusal: string } {
  const last = record.entries.findLastIndex(({ by }) => by === HUMAN || by === GM || by === BRANCH);
  if (last < 0 || record.entries[last].by === BRANCH) return { refusal: 'There is nothing to undo.' };
  // This comes first, since word of a die would tell of a spotting test.
  if (record.entries[last].by === HUMAN && mayTell(record, last)) return { refusal: MOVE_STANDS };
  if (record.entries[last].by === HUMAN && mayProbe(record, last))
    return { refusal: 'While the enemy has a mine hidden, a move stands.' };
  if (eventsOf(record.entries.slice(last)).some((event) => rollsDice(event) || event.type === 'diceThrown'))
    return { refusal: 'A die has been rolled since the last move, so it stands.' };
  const struck = record.entries[last].command?.type === 'rewind' && record.struck.at(-1);
  if (!struck) return cutTo(record, last);
  const entries = [...record.entries.slice(0, last), ...struck];
  try {
    // A file's checksum and checks do not reach what was struck.
    checkEvents({ ...record, entries });
  } catch (error) {
    if (error instanceof InputError) return { refusal: `What was rewound is damaged: ${error.message}.` };
    throw error;
  }
  return { ...record, entries, struck: record.struck.slice(0, -1) };
}

/** The record with rulings added. One that changes nothing is left out. */
export const ruled = (ruleset: Ruleset, start: BattleRecord, rulings: readonly Ruling[], by = GM) =>
  rulings.reduce((record, ruling) => {
    const outcome = submit(ruleset, battleFrom(record), ruling);
    return 'refusal' in outcome ? record : recorded(record, ruling, by, outcome);
  }, start);

/** How many entries there were before the command that an event belongs to. The opening always stays. */
export function entriesBefore({ entries }: BattleRecord, event: number) {
  let seen = 0;
  const place = entries.findIndex(({ events }) => {
    seen += events.length;
    return seen > event;
  });
  if (place >= 0) return Math.max(1, commandStart(entries, place));
  return entries[entries.length - 1].question ? commandStart(entries, entries.length - 1) : entries.length;
}

/** Goes back to before the command that an event belongs to. The dice go back too, so one order has one result. */
export function rewound(ruleset: Ruleset, record: BattleRecord, event: number): BattleRecord | { refusal: string } {
  const kept = entriesBefore(record, event);
  const struck = record.entries.slice(kept);
  if (!struck.length) return { refusal: 'There is nothing after that to take back.' };
  const earlier = { ...cutTo(record, kept), struck: [...record.struck, struck] };
  const commands = struck.filter(({ command }) => !isAnswer(command)).length;
  const noted = ruled(ruleset, earlier, [{ type: 'rewind', commands, dice: diceIn(eventsOf(struck)) }]);
  return noted === earlier ? { refusal: 'The battle was over by then.' } : noted;
}
