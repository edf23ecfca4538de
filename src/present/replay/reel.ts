// One audience's copy of a record, laid out for watching. It reads the set-up and the events, and runs no rule.
import type { Audience } from '../../battle/audience';
import type { BattleEvent } from '../../battle/events';
import { createWorld, type World } from '../../battle/world';
import { type Copy, copyFor } from '../../replay/copyFor';
import { type BattleRecord, eventsOf, type Note } from '../../replay/record';
import { Timeline } from '../../replay/Timeline';
import { absorb, type LoggedLine } from '../log/battleLog';
import { secrecy } from '../log/gmLines';
import { type Mark, markOf } from './marks';

export interface ReelLine extends LoggedLine {
  /** The moment at which it has just happened. */
  stop: number;
  note?: true;
}

export interface Reel extends Copy {
  events: BattleEvent[];
  timeline: Timeline;
  /** The world at the end. */
  last: World;
  /** The log, with the notes in their places. */
  lines: ReelLine[];
  marks: Mark[];
  /** The moments that a step halts at, in order. The first has everybody placed. */
  stops: number[];
  /** The moments at which an activation has begun, and at which a round has. */
  turns: number[];
  rounds: number[];
}

/** Whatever comes before the first of these only sets the scene. */
const UNDER_WAY: readonly BattleEvent['type'][] = ['deploymentBegan', 'rolled', 'orderSet', 'roundBegan'];
const MOVING_ON: readonly BattleEvent['type'][] = ['activated', 'activationEnded', 'roundEnded'];

const ordered = (moments: number[]) => [...new Set(moments)].sort((a, b) => a - b);

/** How many of some moments, which are in order, have been reached. */
export function reached<Item>(items: readonly Item[], moment: number, momentOf: (item: Item) => number) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (momentOf(items[middle]) <= moment) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The nearest of some moments after this one, or before it; with none, the end or the start. */
export const neighbour = ({ stops }: Reel, among: readonly number[], moment: number, way: 1 | -1) =>
  way > 0
    ? (among[reached(among, moment, Number)] ?? stops[stops.length - 1])
    : (among[reached(among, moment - 1, Number) - 1] ?? stops[0]);

/** The earliest moment of the whole record at which this much of the copy is known. */
export const sourceMoment = ({ moments }: Reel, moment: number) => reached(moments, moment - 1, Number);

export const copyMoment = ({ moments, stops }: Reel, source: number) =>
  Math.max(stops[0], moments[Math.min(Math.max(0, source), moments.length - 1)]);

/** A step takes in a line's event and the unspoken ones that it led to, such as the wound after a roll. */
function toldLines({ setup, entries }: BattleRecord, start: number) {
  const world = createWorld(setup);
  const lines: ReelLine[] = [];
  const marks: Mark[] = [];
  const turns: number[] = [];
  let place = 0;
  for (const { events } of entries) {
    let open: ReelLine | undefined;
    for (const event of events) {
      const mark = markOf(event, world);
      const line = absorb(world, event, place++);
      if (line) {
        open = { ...line, stop: Math.max(start, place) };
        lines.push(open);
      } else if (MOVING_ON.includes(event.type)) open = undefined;
      else if (open) open.stop = Math.max(start, place);
      if (event.type === 'activated') turns.push(place);
      if (mark) marks.push({ ...mark, moment: place });
    }
  }
  return { lines, marks, turns, last: world };
}

export function reelOf(source: BattleRecord, audience: Audience): Reel {
  const copy = copyFor(source, audience);
  const events = eventsOf(copy.record.entries);
  const opening = copy.record.entries.at(0)?.events ?? [];
  const settled = opening.findIndex(({ type }) => UNDER_WAY.includes(type));
  const start = settled < 0 ? opening.length : settled;
  const { lines, marks, turns, last } = toldLines(copy.record, start);
  const noteLine = ({ moment, text, audience: readers }: Note): ReelLine => {
    const stop = Math.min(Math.max(start, moment), events.length);
    return { kind: 'story', words: [text], secret: secrecy(last, readers), event: stop - 1, stop, note: true };
  };
  const notes = copy.record.notes.map(noteLine);
  const told = ordered([start, events.length, ...lines.map(({ stop }) => stop)]);
  const settledMarks = marks.map((mark) => ({ ...mark, moment: told[reached(told, mark.moment - 1, Number)] }));
  const noteMarks = notes.map(({ stop, words }): Mark => ({ kind: 'note', moment: stop, text: words.join('') }));
  return {
    ...copy,
    events,
    timeline: new Timeline(source.setup, events),
    last,
    lines: [...lines, ...notes].sort((a, b) => a.stop - b.stop),
    marks: [...settledMarks, ...noteMarks].sort((a, b) => a.moment - b.moment),
    stops: ordered([...told, ...notes.map(({ stop }) => stop)]),
    turns,
    rounds: settledMarks.flatMap(({ kind, moment }) => (kind === 'round' ? moment : [])),
  };
}
