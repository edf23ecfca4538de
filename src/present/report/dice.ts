// The spoiler: a line for each beat that rolled dice, with every face and what it needed.
import { nameOf } from '../../battle/queries/fighters';
import type { World } from '../../battle/world';
import { logLineOf } from '../log/eventLines';
import type { Phrase } from '../log/logLine';
import type { Beat } from './beats';
import { bold, type Line } from './post';

const SOURCES = { seeded: '', typed: ' (typed by the GM)', scripted: ' (set by the lesson)' };

export const phrased = (world: World, words: readonly Phrase[]) =>
  words
    .map((word) =>
      typeof word === 'string' ? word : 'fighter' in word ? nameOf(world, word.fighter) : world.sides[word.side].name,
    )
    .join('');

export function diceLine({ opening, world, rolls }: Beat, after: World): Line | undefined {
  if (!rolls.length) return;
  const deed = opening.type === 'rolled' ? undefined : logLineOf(opening, world);
  let roller = deed && 'fighter' in opening && opening.type !== 'caught' ? opening.fighter : undefined;
  const steps = rolls.map(({ roll, line: { words, outcome, detail } }) => {
    const what = phrased(after, roll.fighter === roller ? words.slice(1) : words).trim();
    roller = roll.fighter;
    const faces = roll.faces.length ? ` rolled ${roll.faces.join(', ')}${SOURCES[roll.source]}` : '';
    const result = outcome && outcome.text !== roll.faces.join() ? ` → ${outcome.text}` : '';
    return `${what}${detail && !what.includes(detail) ? ` (${detail})` : ''}${faces}${result}`;
  });
  const title = deed ? [bold(phrased(after, deed.words)), deed.detail ? ` (${deed.detail}): ` : ': '] : [];
  return [...title, steps.join(' · ')];
}
