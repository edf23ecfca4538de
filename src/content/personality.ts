import personalities from '../../assets/personalities.json';
import { nameKey } from './names';
import { asWord } from './parse';
import { z } from './zod';

/** How the computer likes to play a gang, as changes to the weights of whichever level is playing it. */
export const PERSONALITIES = personalities;

export const personalitySchema = z.preprocess(
  (typed) => PERSONALITIES.find(({ name }) => nameKey(name) === asWord(typed))?.id ?? typed,
  z.enum(PERSONALITIES.map(({ id }) => id)),
);

export const personalityOf = (id: string | undefined) => PERSONALITIES.find((each) => each.id === id);
