// A GM's undo is a ruling like any other, though only the GM reads it.
import { type Campaign, weekdayOf, weekOf } from '../state/campaign';
import type { Entry } from '../state/history';

const OPENING = 'The GM takes back ';

const isNote = ({ ruling, text }: Entry) => Boolean(ruling) && text.startsWith(OPENING);

function whatWasUndone(before: Campaign, now: Campaign, lost: readonly Entry[]) {
  if (now.day > before.day)
    return `everything since the start of week ${weekOf(before)}, day ${weekdayOf(before) + 1}.`;
  const text = (lost.find(({ ruling }) => ruling) ?? lost.at(0))?.text;
  return text && `this: ${text}`;
}

/** `before`, with a note of what the journal has lost. The notes of earlier undos outlast it. */
export function takenBack(before: Campaign, now: Campaign): Campaign {
  if (now.mode !== 'gm') return before;
  const since = now.journal.slice(before.journal.length);
  const what = whatWasUndone(
    before,
    now,
    since.filter((entry) => !isNote(entry)),
  );
  const texts = [...since.filter(isNote).map(({ text }) => text), ...(what ? [OPENING + what] : [])];
  const notes = texts.map((text) => ({ day: before.day, text, ruling: true, seenBy: [] }));
  return { ...before, journal: [...before.journal, ...notes] };
}
