// The one filter. Whatever is shown, posted or exported for somebody other than the GM is made from their copy.
import { worldAfter } from '../battle/applyEvent';
import { type Audience, mayKnow } from '../battle/audience';
import { type BattleRecord, type Entry, eventsOf, isOver } from './record';
import { TeamView } from './TeamView';

export interface Copy {
  record: BattleRecord;
  /** For each moment of the source, the same moment in the copy. */
  moments: number[];
}

const withoutSeed = (entry: Entry): Entry =>
  entry.command?.type === 'freshDice' ? { ...entry, command: { type: 'freshDice', seed: null } } : entry;

/** It lacks some of the battle's events, so it can be watched and no more. */
export const isPartial = ({ copyFor, entries }: BattleRecord) =>
  typeof copyFor === 'number' ||
  entries.some(
    ({ command, events }, place) => (place > 0 && !command) || events.some(({ type }) => type === 'lostSight'),
  );

function hasUnspotted(record: BattleRecord) {
  const events = eventsOf(record.entries);
  if (isOver(record) || !events.some(({ type }) => type === 'stealthBegan' || type === 'trapSet')) return false;
  const { hidden, traps } = worldAfter(record.setup, events);
  return hidden.length > 0 || traps.some((trap) => trap.hidden);
}

/** A partial copy stays as it is, whoever looks. Without fog, a team's copy lacks only the unspotted. */
export function copyFor(source: BattleRecord, viewer: Audience, fog = true): Copy {
  if (viewer === 'gm' || isPartial(source))
    return { record: source, moments: [0, ...eventsOf(source.entries).map((_, place) => place + 1)] };
  const team = viewer === 'all' ? null : viewer;
  const view = team !== null || hasUnspotted(source) ? new TeamView(source.setup, team, fog) : undefined;
  const sealed = Boolean(view) || source.sharesSeed || !isOver(source);
  const moments = [0];
  const entries: Entry[] = [];
  for (const entry of source.entries) {
    const { command } = entry;
    const secret = command && 'audience' in command && !mayKnow(viewer, command.audience);
    // Where one entry ends and the next begins would tell how many orders an unseen fighter was given.
    const unfinished = view?.waitsOnUnseen ? entries.at(-1) : undefined;
    const told = view?.watchAll(entry.events) ?? entry.events.map((event) => (secret ? [] : [event]));
    for (const { length } of told) moments.push(moments[moments.length - 1] + length);
    const events = told.flat();
    if (unfinished) unfinished.events.push(...events);
    else if (view && events.length) entries.push({ command: null, by: null, events, question: null });
    else if (!view && !secret) entries.push(sealed ? withoutSeed(entry) : entry);
  }
  const notes = source.notes
    .filter(({ audience }) => mayKnow(viewer, audience))
    .map((note) => ({ ...note, moment: moments[Math.min(note.moment, moments.length - 1)] }));
  const { postbag, ...rest } = source;
  return {
    record: { ...rest, copyFor: viewer, seed: sealed ? null : source.seed, entries, notes, struck: [] },
    moments,
  };
}
