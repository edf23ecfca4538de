// What the lines that follow say about a line. Each look ahead is bounded, so that reading stays linear.
import type { Entry } from './entries';
import { type ListHeading, SEAT, splitTitle } from './headings';

import type { Figure } from './statText';

const FARTHEST = 200;
const MOST_FIGURES = 30;

/** A stat or two may be a weapon's, or part of a sentence. */
export const isFull = (entry: Entry) => entry.kind === 'stats' && (entry.figures.length > 2 || Boolean(entry.doubt));

/** A "Strength" just above a column of stats is a weapon's. */
const mayPrecedeWs = ({ column }: Figure) => column !== 'ws' && column !== 's';

/** Joins a column of stats into one entry. */
export function gatherStats(entries: readonly Entry[]) {
  const gathered: Entry[] = [];
  for (const entry of entries) {
    if (entry.kind === 'blank' && gathered.at(-1)?.kind === 'blank') continue;
    const place = gathered.length - (gathered.at(-1)?.kind === 'blank' ? 2 : 1);
    const last = gathered[place];
    const joins =
      entry.kind === 'stats' &&
      last?.kind === 'stats' &&
      !entry.doubt &&
      last.figures.length < MOST_FIGURES &&
      last.line.quoted === entry.line.quoted &&
      entry.figures[0].column !== last.figures[0]?.column &&
      (entry.figures[0].column !== 'ws' || last.figures.every(mayPrecedeWs));
    if (!joins) gathered.push(entry);
    else {
      const figures = [...last.figures, ...entry.figures];
      gathered.splice(place, 2, { ...last, figures, text: `${last.text}\n${entry.text}` });
    }
  }
  return gathered;
}

export const nextAfter = (entries: readonly Entry[], place: number) =>
  entries.slice(place + 1, place + 6).find(({ kind }) => kind !== 'blank' && kind !== 'break');

/** A line such as "Character 2", over the name of the next sheet. */
export function isSignpost(entries: readonly Entry[], place: number) {
  const { text, line, kind } = entries[place];
  if (line.literal || !((SEAT.test(text) && !text.replace(SEAT, '')) || (kind === 'text' && line.stressed === text)))
    return false;
  const next = nextAfter(entries, place);
  return next?.kind === 'field' && next.heading === 'name';
}

/** A sentence that opens with "Name:", in the middle of a story. */
function isStoryLine(entries: readonly Entry[], place: number) {
  const entry = entries[place];
  const runsOn = !['blank', 'break', 'stats'].includes(entries[place - 1].kind);
  return runsOn && entry.kind === 'field' && entry.value.split(' ').length > 3 && /^\p{Ll}|[.!?]$/u.test(entry.value);
}

/** Whether stats come before another sheet's name does. */
export function fullStatsAhead(entries: readonly Entry[], place: number) {
  for (let ahead = place + 1; ahead < Math.min(entries.length, place + FARTHEST); ahead++) {
    const entry = entries[ahead];
    if (isFull(entry)) return true;
    if (entry.kind === 'field' && entry.heading === 'name' && !isStoryLine(entries, ahead)) break;
  }
  return false;
}

function couldBeName(entry: Entry) {
  const isBareLabel =
    entry.kind === 'field' && !entry.heading && (!entry.value || SEAT.test(entry.text) || splitTitle(entry.text).rank);
  if ((entry.kind !== 'text' && !isBareLabel) || entry.line.literal || entry.text.length > 100) return false;
  const { name } = splitTitle(entry.text);
  const isTalk = /[.!?,]$|^(?:here|my|this|and|hi|hey|ok|okay|so)\b/i.test(name) && !entry.line.stressed;
  return /\p{L}/u.test(name) && name.length <= 60 && name.split(' ').length <= 6 && !isTalk;
}

/** A short line that stands at the head of a sheet which has no other name. */
export function isTitle(entries: readonly Entry[], place: number) {
  const entry = entries[place];
  const next = nextAfter(entries, place);
  // A fighter may be called Dagger, or Medic.
  const isNamesake = entry.kind === 'field' && entry.implied && !entry.line.bullet && /^\p{L}+$/u.test(entry.text);
  if (!couldBeName(entry) && !(isNamesake && (entry.line.stressed || (next && isFull(next))))) return false;
  // A heading may have a motto or a line of description under it.
  const heads = next?.kind === 'text' ? entry.line.stressed && !(next.line.stressed && couldBeName(next)) : next;
  if (!heads || (next?.kind === 'field' && couldBeName(next))) return false;
  if (!fullStatsAhead(entries, place)) return false;
  // The last line of one sheet's list or story is not the title of the next, if a better one follows.
  for (let ahead = place + 1; !isFull(entries[ahead]); ahead++) {
    const { kind, line } = entries[ahead - 1];
    const standsApart = entries[ahead].line.stressed || kind === 'break' || (kind === 'blank' && line.kind === 'text');
    const isApart = entry.line.stressed || !place || ['blank', 'break'].includes(entries[place - 1].kind);
    if (!isApart && standsApart && couldBeName(entries[ahead])) return false;
  }
  return true;
}

/** Whether the same list comes again before the next sheet's name. */
export function listAhead(entries: readonly Entry[], place: number, list: ListHeading) {
  const fields = entries.slice(place + 1, place + FARTHEST).filter((entry) => entry.kind === 'field');
  return fields.find(({ heading }) => heading === list || heading === 'name')?.heading === list;
}
