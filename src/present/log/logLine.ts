import { nameOf } from '../../battle/queries/fighters';
import type { FighterId, World } from '../../battle/world';

/** Names are kept apart from our own words, so that they can be coloured and always stay text. */
export type Phrase = string | { fighter: FighterId } | { side: number };

/** As seen by whoever is on the receiving end. */
export type Tone = 'harm' | 'safe' | 'dull' | 'plain';

export interface Outcome {
  text: string;
  tone: Tone;
}

export interface LogLine {
  kind: 'heading' | 'action' | 'roll' | 'story';
  words: Phrase[];
  dice?: { face: number; sides: number }[];
  /** Whether the dice did what their roller wanted. */
  lucky?: boolean;
  outcome?: Outcome;
  /** The named modifiers. */
  detail?: string;
  /** A ruling, or dice that the GM typed. */
  override?: boolean;
  /** Who alone may read it, if not everyone. */
  secret?: string;
}

export const action = (...words: Phrase[]): LogLine => ({ kind: 'action', words });
export const unsaid = () => undefined;

/** As plain text. */
export const phrased = (world: World, words: readonly Phrase[]) =>
  words
    .map((word) =>
      typeof word === 'string' ? word : 'fighter' in word ? nameOf(world, word.fighter) : world.sides[word.side].name,
    )
    .join('');
