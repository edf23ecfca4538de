// The book's weapon profiles, by the ids of our weapons.
import type { Amount } from '../../../content/amount';
import type { Weapon } from '../../../content/items';

export const BOOK_ID = 'dark-millennium';

export interface Profile {
  strength: Weapon['strength'];
  damage?: Amount;
  saveMod?: number;
  pierces?: boolean;
  metres?: number;
  clip?: number;
  sustainedDice?: number;
  /** A plasma weapon's setting that needs no recharging. */
  low?: { strength: number; damage?: Amount; metres: number };
}

const LARGE = { strength: 'user+1' };
const BOLTGUN = { metres: 84, strength: 4, clip: 15 };

const PROFILES: Record<string, Profile> = {
  flail: { strength: 'user' },
  chainsword: { strength: 4 },
  club: { strength: 'user-1' },
  knife: { strength: 'user-2' },
  'massive-axe': LARGE,
  'massive-sword': LARGE,
  'massive-club': LARGE,
  'power-axe': { strength: 5, pierces: true },
  'power-fist': { strength: 8, pierces: true },
  'power-maul': { strength: 5 },
  'power-sword': { strength: 5, pierces: true },
  sword: { strength: 'user' },

  autopistol: { metres: 30, strength: 3, clip: 20 },
  'bolt-pistol': { metres: 35, strength: 4, clip: 10 },
  'hand-flamer': { metres: 4, strength: 4, clip: 20 },
  laspistol: { metres: 32, strength: 3, clip: 100 },
  'needle-pistol': { metres: 30, strength: 3, clip: 25 },
  'plasma-pistol': { metres: 38, strength: 6, clip: 30, low: { metres: 25, strength: 4 } },

  autogun: { metres: 96, strength: 3, clip: 30 },
  boltgun: BOLTGUN,
  flamer: { metres: 8, strength: 4, clip: 20 },
  'grenade-launcher': { metres: 250, strength: null },
  lasgun: { metres: 92, strength: 3, clip: 100 },
  meltagun: { metres: 20, strength: 8, damage: 'D6', pierces: true, clip: 10 },
  'needle-rifle': { metres: 125, strength: 3, clip: 40 },
  'plasma-gun': { metres: 90, strength: 7, clip: 30, sustainedDice: 1, low: { metres: 45, strength: 5 } },
  // Ours comes loaded with scatter shot, and its solid slugs are one stronger.
  shotgun: { metres: 36, strength: 3, clip: 8 },

  autocannon: { metres: 295, strength: 8, damage: 'D6', clip: 10, sustainedDice: 1 },
  'heavy-bolter': { metres: 150, strength: 5, damage: 'D4', clip: 75, sustainedDice: 2 },
  'heavy-plasma-gun': {
    metres: 165,
    strength: 10,
    damage: 'D10',
    pierces: true,
    clip: 15,
    low: { metres: 95, strength: 7, damage: 'D4' },
  },
  'heavy-stubber': { metres: 185, strength: 4, clip: 100, sustainedDice: 2 },
  lascannon: { metres: 250, strength: 9, damage: '2D6', pierces: true, clip: 25 },
  'missile-launcher': { metres: 425, strength: null },
};

/** Every bolter is the book's boltgun. */
export const profileOf = (id: string): Profile | undefined =>
  PROFILES[id] ?? (/^combi-|^storm-bolter$|-boltgun$/.test(id) ? BOLTGUN : undefined);

/** For a gun that the book does not list: about what others of its kind have. */
export const RANGES_BY_KIND: Partial<Record<Weapon['kind'], number>> = {
  pistol: 30,
  basic: 84,
  special: 90,
  heavy: 150,
};

export const LOAD_RANGES = new Map([['Bolt shells', 52]]);
