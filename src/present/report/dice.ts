// The spoiler: each beat that rolled dice, with every face and what it needed.

import type { FighterId, World } from '../../battle/world';
import type { Purpose } from '../../rules/roll';
import { logLineOf } from '../log/eventLines';
import { phrased } from '../log/logLine';
import type { Beat } from './beats';
import { bold, type Line, type Outline } from './post';

const SOURCES = { seeded: '', typed: ' (typed by the GM)', scripted: ' (set by the lesson)' };
/** Each of these starts a row. So does a roll to wound, unless it follows from the row's roll to hit. */
const OPENERS: readonly Purpose[] = ['hit', 'attackDice', 'clash', 'ammo', 'initiative', 'table'];
const LISTS: Partial<Record<Purpose, string>> = { initiative: 'Initiative', tieBreak: 'Ties' };

function rowsOf({ rolls }: Beat, world: World, title: string) {
  const rows: string[][] = [];
  const explained = new Set<string>();
  let [roller, previous]: [FighterId?, Purpose?] = [];
  for (const { roll, line } of rolls) {
    const { fighter, purpose, cause, faces, source } = roll;
    const follows = previous === 'hit' || previous === 'woundRolls' || previous === 'hits';
    if (!rows.length || OPENERS.includes(purpose) || (purpose === 'wound' && !follows)) {
      rows.push([]);
      roller = undefined;
    }
    const what = phrased(world, fighter === roller ? line.words.slice(1) : line.words).trim();
    // A weapon or a rule is named once, and so are the modifiers of a roll that is made again.
    const named = cause && `${title} ${what}`.toLowerCase().includes(cause.toLowerCase());
    const detail = (line.detail ?? '').replace(/^Injury: /, '');
    const reasons = named && detail.startsWith(cause) ? detail.slice(cause.length).replace(/^, /, '') : detail;
    const key = [fighter, purpose, detail].join();
    const why = reasons && !what.includes(reasons) && !explained.has(key) ? ` (${reasons})` : '';
    const thrown = faces.length ? `: rolled ${faces.join(', ')}${SOURCES[source]}` : '';
    const result = line.outcome && line.outcome.text !== faces.join() ? ` → ${line.outcome.text}` : '';
    rows[rows.length - 1].push(`${what}${why}${thrown}${result}`);
    explained.add(key);
    [roller, previous] = [fighter, purpose];
  }
  return rows.map((steps): Line => [steps.join(' · ')]);
}

/** `after` is a world that has every fighter that the beat names. */
export function diceOf(beat: Beat, after: World): Outline | undefined {
  const { opening, world, rolls } = beat;
  if (!rolls.length) return;
  const deed = opening.type === 'rolled' ? undefined : logLineOf(opening, world);
  const title = deed ? phrased(after, deed.words) : opening.type === 'rolled' && LISTS[opening.purpose];
  const rows = rowsOf(beat, after, `${title || ''} ${deed?.detail ?? ''}`);
  return title ? [[bold(title), deed?.detail ? ` (${deed.detail})` : ''], ...rows] : rows;
}
