import type { Kit } from '../content/gang';
import { NO_SAVE } from '../rules/attack/planStrike';

const BEST = 2;

export const saveBonus = (traits: Kit['traits']) => Number(traits.includes('hard-as-nails'));

/** The save that a character sheet shows: its armour and Hard as Nails, with no shield or cover. Null for none. */
export function printedSave({ armour, traits }: Pick<Kit, 'armour' | 'traits'>) {
  const save = Math.max(BEST, (armour?.save ?? NO_SAVE) - saveBonus(traits));
  return save < NO_SAVE ? save : null;
}
