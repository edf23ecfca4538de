import type { Kit } from '../content/gang';

const [BEST, NONE] = [2, 7];

/** The save that a character sheet shows: its armour and Hard as Nails, with no shield or cover. Null for none. */
export function printedSave({ armour, traits }: Pick<Kit, 'armour' | 'traits'>) {
  const save = Math.max(BEST, (armour?.save ?? NONE) - Number(traits.includes('hard-as-nails')));
  return save < NONE ? save : null;
}
