import { InputError } from '../../content/inputError';
import { Mishap } from '../../mishaps/Mishap';

export interface Account {
  title: string;
  text: string;
  /** What to call starting again in place, where that might help. */
  way?: string;
  needsReload?: boolean;
  /** The error's own words, for whoever reports it. */
  detail?: string;
}

const MOST_DETAIL = 300;
/** As Chromium, Firefox, Safari and Vite put it. A browser does not ask for such a module again until a reload. */
const NOT_FETCHED = /dynamically imported module|Importing a module script|Unable to preload/;

const detailOf = (error: unknown) => (error ? String(error).slice(0, MOST_DETAIL) : undefined);

/** An error in the player's words. A plain one is taken to be in those already, unless it is `unexpected`. */
export function accountOf(error: Error, unexpected: boolean): Account {
  if (error instanceof Mishap)
    return { title: error.title, text: error.message, way: error.way, detail: detailOf(error.cause) };
  if (NOT_FETCHED.test(error.message))
    return {
      title: 'No connection',
      text: 'Part of the game could not be fetched. Nothing is lost. Check your connection, and reload.',
      needsReload: true,
    };
  if (error instanceof InputError || (error.name === 'Error' && !unexpected))
    return { title: 'Trouble', text: error.message };
  return {
    title: 'Something went wrong',
    text: 'The game met a fault of its own. What you had done up to then is kept.',
    way: 'Carry on',
    detail: detailOf(error),
  };
}
