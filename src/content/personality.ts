import personalities from '../../assets/personalities.json';
import { nameKey } from './names';
import { asWord } from './parse';
import { z } from './zod';

/** How the computer likes to play a gang, as changes to the weights of whichever level is playing it. */
export const PERSONALITIES = personalities;

/** What the builder calls having none. */
export const NO_PERSONALITY = { id: undefined, name: 'By the odds', summary: 'They do whatever the odds favour.' };

const WORDS_FOR_NONE: unknown[] = [null, '', 'none', nameKey(NO_PERSONALITY.name)];

function idFor(typed: unknown) {
  const word = asWord(typed);
  if (WORDS_FOR_NONE.includes(word)) return undefined;
  return PERSONALITIES.find(({ name }) => nameKey(name) === word)?.id ?? typed;
}

export const personalitySchema = z.preprocess(idFor, z.enum(PERSONALITIES.map(({ id }) => id)).optional());

export const personalityOf = (id: string | undefined) => PERSONALITIES.find((each) => each.id === id);
