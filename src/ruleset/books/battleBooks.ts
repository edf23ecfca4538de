// The title screen names these, so this knows nothing of the rules.
import type { Book } from '../../books/book';

export interface BookEntry {
  id: string;
  name: string;
  blurb: string;
  load(): Promise<{ BOOK: Book }>;
}

export const BATTLE_BOOKS: readonly BookEntry[] = [
  {
    id: 'necro-99',
    name: 'Necro ’99',
    blurb: 'Near misses pin, automatics spray, blasts scatter, fire spreads and guns backfire.',
    load: () => import('../../books/necro-99/book'),
  },
  {
    id: 'dark-millennium',
    name: 'Dark Millennium',
    blurb: 'Wound pools, counted ammunition, skill levels, gas, psykers and a bestiary.',
    load: () => import('../../books/dark-millennium/book'),
  },
  {
    id: 'malice',
    name: 'Malice',
    blurb: 'War cries, polearms, grappling, mines, force fields, drugs and poisons.',
    load: () => import('../../books/malice/book'),
  },
];
