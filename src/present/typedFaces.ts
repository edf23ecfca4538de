// Dice as a GM types them, or pastes them from a dice roller.
import { counted } from '../content/words';

/** The entries of a list such as `4 6`, `[4, 6]` or `4+6`. */
export const readFaces = (text: string) => text.normalize('NFKC').match(/[^\s,;+/[\]()]+/g) ?? [];

/** The faces for one roll, and what is left over. For small dice, `46` is a 4 and a 6. */
export function takeFaces(typed: readonly string[], { dice, sides }: { dice: number; sides: number }) {
  const entries = typed.flatMap((entry) => (sides < 10 && /^\d+$/.test(entry) ? [...entry] : entry));
  const wrong = entries.slice(0, dice).find((entry) => !/^\d+$/.test(entry) || +entry < 1 || +entry > sides);
  if (wrong !== undefined) return { refusal: `A D${sides} cannot show “${wrong.slice(0, 20)}”.` };
  if (entries.length < dice) return { refusal: `This roll needs ${counted(dice, 'number')} from 1 to ${sides}.` };
  return { faces: entries.slice(0, dice).map(Number), rest: entries.slice(dice) };
}
