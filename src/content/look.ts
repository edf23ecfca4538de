import { numeric, oneOf } from './parse';
import { z } from './zod';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as #a3482f');

export const BULKS = { least: 0.8, most: 1.4 };
export const BUILDS = ['human', 'squat', 'ork'] as const;
/** Hair or headgear. */
export const HAIRS = [
  'bald',
  'crop',
  'mohawk',
  'spikes',
  'mane',
  'tail',
  'topknot',
  'dreadlocks',
  'tonsure',
  'coiffure',
  'hood',
  'cowl',
  'mitre',
  'candles',
  'ratskin',
  'hat',
  'cap',
  'hardhat',
  'helmet',
  'pot',
  'visor',
  'crest',
  'horns',
  'antlers',
] as const;
/** Whatever is on the face. */
export const MASKS = [
  'none',
  'rouge',
  'warpaint',
  'eyepatch',
  'monocle',
  'cigar',
  'moustache',
  'beard',
  'braids',
  'bandana',
  'veil',
  'goggles',
  'respirator',
  'gasmask',
  'muzzle',
  'jaw',
  'skull',
  'faceplate',
] as const;
export const BACKS = [
  'none',
  'coat',
  'cape',
  'cloak',
  'shroud',
  'pelt',
  'robe',
  'gown',
  'pack',
  'tanks',
  'vats',
  'keg',
  'brazier',
  'trophy',
  'skulls',
  'totem',
] as const;
export const LIVERY_STYLES = [
  'viper',
  'fang',
  'gorgon',
  'krusher',
  'skulltaker',
  'ork',
  'arbites',
  'guild',
  'reborn',
  'firebeard',
] as const;

/** Whatever is not drawn as a ganger. */
export const SPECIES = [
  'ogryn',
  'ambot',
  'cyber-mastiff',
  'scrap-worm-matriarch',
  'scrap-worm',
  'scrap-worm-larva',
  'domestalker',
  'hivepounder',
  'mutant',
  'mutant-spitter',
  'mutant-brute',
  'rogue-psyker',
  'servitor',
  'wolf-spider',
  'giant-rat',
  'carrion-bat',
  'milliasaur',
  'ripperjack',
  'plague-zombie',
  'tiny-beast',
  'winged-beast',
  'small-beast',
  'medium-beast',
  'large-beast',
  'gigantic-beast',
  'bike',
  'bike-with-sidecar',
  'groundcar',
  'truck',
  'open-topped-truck',
  'beastman',
  'beastman-champion',
  'chaos-cultist',
  'chaos-acolyte',
  'chaos-icon-bearer',
  'chaos-magus',
  'magus-champion',
  'chaos-demagogue',
  'exodite',
  'exodite-champion',
  'exodite-hero',
  'exodite-lord',
  'eldar-ranger',
  'ranger-leader',
  'exodite-dragon',
] as const;
export type Species = (typeof SPECIES)[number];

/** How one fighter is drawn, apart from kit and gang colours. */
export const lookSchema = z.strictObject({
  skin: colour.default('#d99a68'),
  hairColour: colour.default('#2b2622'),
  bulk: numeric(z.number().min(BULKS.least).max(BULKS.most)).default(1),
  build: oneOf(BUILDS).default('human'),
  hair: oneOf(HAIRS).default('bald'),
  mask: oneOf(MASKS).default('none'),
  back: oneOf(BACKS).default('none'),
  species: z.enum(SPECIES).optional(),
});
export type Look = z.output<typeof lookSchema>;

/** A gang's colours and cut. `base` marks the side on the board and in the HUD. */
export const liverySchema = z.strictObject({
  base: colour,
  main: colour,
  trim: colour,
  cloth: colour,
  eye: colour,
  style: oneOf(LIVERY_STYLES),
});
export type Livery = z.output<typeof liverySchema>;

/** A gang's livery, and the looks that its recruits are given. */
export const wardrobeSchema = z.strictObject({
  livery: liverySchema,
  leader: lookSchema,
  looks: z.array(lookSchema).min(1),
});
export type Wardrobe = z.output<typeof wardrobeSchema>;

/** One for each side, in seating order, so that sides differ by more than colour. */
export const SIDE_SHAPES = ['circle', 'diamond', 'square', 'hexagon'] as const;
export type SideShape = (typeof SIDE_SHAPES)[number];
