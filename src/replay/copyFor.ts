// The one filter. Whatever is shown, posted or exported for somebody other than the GM is made from their copy.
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

/** A copy that is already one team's stays so, whoever looks. */
export function copyFor(source: BattleRecord, viewer: Audience): Copy {
  if (viewer === 'gm' || typeof source.copyFor === 'number')
    return { record: source, moments: [0, ...eventsOf(source.entries).map((_, place) => place + 1)] };
  const lurking =
    viewer === 'all' && !isOver(source) && eventsOf(source.entries).some(({ type }) => type === 'stealthBegan');
  const view =
    viewer !== 'all' ? new TeamView(source.setup, viewer) : lurking ? new TeamView(source.setup, null) : undefined;
  const sealed = Boolean(view) || source.sharesSeed || !isOver(source);
  const moments = [0];
  const entries = source.entries.flatMap((entry): Entry | [] => {
    const { command } = entry;
    const secret = command && 'audience' in command && !mayKnow(viewer, command.audience);
    const events = entry.events.flatMap((event) => {
      const told = secret ? [] : (view?.watch(event) ?? [event]);
      moments.push(moments[moments.length - 1] + told.length);
      return told;
    });
    if (view) return events.length ? { command: null, by: null, events, question: null } : [];
    return secret ? [] : sealed ? withoutSeed(entry) : entry;
  });
  const notes = source.notes
    .filter(({ audience }) => mayKnow(viewer, audience))
    .map((note) => ({ ...note, moment: moments[Math.min(note.moment, moments.length - 1)] }));
  const { postbag, ...rest } = source;
  return {
    record: { ...rest, copyFor: viewer, seed: sealed ? null : source.seed, entries, notes, struck: [] },
    moments,
  };
}
