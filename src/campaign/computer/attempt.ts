import { InputError } from '../../content/inputError';

/** Gives one of the players' commands, and says whether it was taken. */
export function attempt(command: () => void) {
  try {
    command();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
