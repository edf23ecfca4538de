import { nameSchema } from './parse';
import { z } from './zod';

const item = {
  id: z.string(),
  name: nameSchema,
  aliases: z.array(nameSchema).default([]),
  book: z.string(),
  cost: z.int().min(0),
  traits: z.array(z.string()).default([]),
};

export const DICE_EXPRESSION = /^(\d?)D([36])(?:\+(\d+))?$/;
/** A number, or dice such as `D6+6`. */
const amountSchema = z.union([z.int().min(0), z.string().regex(DICE_EXPRESSION)]);
export type Amount = z.output<typeof amountSchema>;

/** What a weapon looks and sounds like when it is used. */
export const WEAPON_FAMILIES = [
  'stub',
  'auto',
  'shotgun',
  'las',
  'bolt',
  'plasma',
  'melta',
  'cannon',
  'blade',
  'blunt',
  'chain',
  'shock',
] as const;
export type WeaponFamily = (typeof WEAPON_FAMILIES)[number];

export const weaponSchema = z.strictObject({
  ...item,
  kind: z.enum(['melee', 'pistol', 'basic', 'special', 'heavy']),
  family: z.enum(WEAPON_FAMILIES),
  hands: z.int().min(0).max(2),
  /** To-hit modifiers by range; null on a melee weapon. */
  short: z.int().nullable().default(null),
  long: z.int().nullable().default(null),
  /** A number, or relative to the user: `user`, `user+1`, `userx2`. */
  strength: z.union([z.int().min(1), z.string().regex(/^user([+x]\d)?$/)]),
  damage: amountSchema.default(1),
  saveMod: z.int().max(0).default(0),
  /** The ammo roll to equal or beat; null if the weapon never runs out. */
  ammo: z.int().min(2).max(6).nullable().default(null),
  rapidFire: z.boolean().default(false),
  sustainedFire: z.int().min(2).nullable().default(null),
});
export type Weapon = z.output<typeof weaponSchema>;

export const armourSchema = z.strictObject({ ...item, save: z.int().min(2).max(6) });
export type Armour = z.output<typeof armourSchema>;

export const packSchema = z.strictObject({
  format: z.literal('hive-ulysses-pack'),
  version: z.literal(1),
  id: z.string(),
  name: nameSchema,
  weapons: z.array(weaponSchema.omit({ book: true })),
  armour: z.array(armourSchema.omit({ book: true })),
});
