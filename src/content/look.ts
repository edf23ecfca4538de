import { oneOf } from './parse';
import { z } from './zod';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as #a3482f');

/** How one fighter is drawn, apart from kit and gang colours. */
export const lookSchema = z.strictObject({
  skin: colour.default('#d99a68'),
  hairColour: colour.default('#2b2622'),
  bulk: z.number().min(0.8).max(1.4).default(1),
  hair: oneOf(['bald', 'mohawk', 'mane', 'tail', 'hood', 'hat', 'helmet', 'horns']).default('bald'),
  mask: oneOf(['none', 'bandana', 'goggles', 'respirator', 'gasmask', 'skull', 'jaw', 'beard']).default('none'),
  back: oneOf(['none', 'coat', 'cloak', 'tanks', 'trophy']).default('none'),
});
export type Look = z.output<typeof lookSchema>;

/** A gang's colours and cut. `base` marks the side on the board and in the HUD. */
export const liverySchema = z.strictObject({
  base: colour,
  main: colour,
  trim: colour,
  cloth: colour,
  eye: colour,
  style: oneOf(['viper', 'fang']),
});
export type Livery = z.output<typeof liverySchema>;

/** One for each side, in seating order, so that sides differ by more than colour. */
export const SIDE_SHAPES = ['circle', 'diamond', 'square', 'hexagon'] as const;
export type SideShape = (typeof SIDE_SHAPES)[number];
