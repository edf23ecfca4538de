import { amountSchema } from './amount';
import { nameSchema } from './parse';
import { expecting } from './plainWords';
import { z } from './zod';

const ids = z.array(z.string());

const item = {
  id: z.string(),
  name: nameSchema,
  aliases: z.array(nameSchema).default([]),
  book: z.string(),
  /** Where the price is rolled, this is its average. */
  cost: z.int().min(0),
  /** A rolled price, such as `30+2D6`. */
  price: z.string().optional(),
  availability: z.enum(['common', 'rare', 'workshop', 'npc']).default('common'),
  /** Which figures are ours, because the book gives none. */
  ruling: z.string().optional(),
  traits: ids.default([]),
};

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
  'flame',
  'needle',
  'web',
  'launcher',
  'grenade',
  'grapnel',
  'blade',
  'blunt',
  'chain',
  'shock',
  'power',
] as const;
export type WeaponFamily = (typeof WEAPON_FAMILIES)[number];

/** An ammo figure that no die can meet. */
export const ALWAYS_RUNS_OUT = 7;

const asStrength = { error: expecting('a whole number, "user", "user+1" or "userx2"') };

const figures = {
  kind: z.enum(['melee', 'pistol', 'basic', 'special', 'heavy', 'explosive', 'thrown']),
  family: z.enum(WEAPON_FAMILIES),
  /** To-hit modifiers by range; null where there is no roll to hit. */
  short: z.int().nullable(),
  long: z.int().nullable(),
  /** A number, or relative to the user: `user`, `user+1`, `userx2`. Null if it makes no wound roll of its own. */
  strength: z
    .union([z.int().min(1), z.string().regex(/^user(x\d)?(-\d)?(\+\d+)?$/, asStrength)], asStrength)
    .nullable(),
  damage: amountSchema,
  saveMod: z.int().max(0),
  /** The ammo roll to equal or beat; null if the weapon takes none. */
  ammo: z.int().min(2).max(ALWAYS_RUNS_OUT).nullable(),
  /** Shots to a single attack. Rapid fire doubles them. */
  shots: z.int().min(1),
  rapidFire: z.boolean(),
  sustainedFire: amountSchema.nullable(),
  /** Hits on each fighter under its template. */
  hits: amountSchema,
  /** `size` is a blast's radius or a cone's length, in cells. */
  template: z.strictObject({ shape: z.enum(['blast', 'cone']), size: z.number().min(0) }).nullable(),
  /** The maximum range in cells. A throw's depends on Strength. */
  reach: z.union([z.number(), z.literal('throw')]).nullable(),
  /** For a placed charge: the rounds until it goes off. */
  fuse: z.int().min(1).nullable(),
  /** How many times it can be used in a battle. */
  uses: z.int().min(1).nullable(),
};
export const FIGURES = Object.keys(figures) as (keyof typeof figures)[];

/** Figures that only an optional book gives. */
const counts = {
  /** A gun's maximum range in cells. */
  range: z.number().min(1).optional(),
  /** It may spray: at everyone within so many cells of its target, and everyone in between. */
  spray: z.number().min(0).optional(),
  /** The rounds in a full magazine. */
  clip: z.int().min(1).optional(),
  /** It cannot fire in the activation after a shot. */
  recharges: z.boolean().optional(),
};

const loading = {
  /** It has its own ammunition, and runs out by itself. */
  separate: z.boolean().default(false),
  /** Traits of the weapon that it does not have. */
  without: ids.default([]),
};

/** Another way to use a weapon, such as a kind of shell, a higher power or a throw. It lists only what differs. */
const loadSchema = z
  .strictObject(figures)
  .partial()
  .extend({ name: nameSchema, traits: item.traits, ...counts, ...loading });
export type Load = z.output<typeof loadSchema>;

/** The ids, kinds or tags of the weapons that an item goes on. */
const fits = ids.default([]);

export const weaponSchema = z.strictObject({
  ...item,
  ...figures,
  short: figures.short.default(null),
  long: figures.long.default(null),
  damage: figures.damage.default(1),
  saveMod: figures.saveMod.default(0),
  ammo: figures.ammo.default(null),
  shots: figures.shots.default(1),
  rapidFire: figures.rapidFire.default(false),
  sustainedFire: figures.sustainedFire.default(null),
  hits: figures.hits.default(1),
  template: figures.template.default(null),
  reach: figures.reach.default(null),
  fuse: figures.fuse.default(null),
  uses: figures.uses.default(null),
  hands: z.int().min(0).max(2),
  ...counts,
  /** For one from a GM's pack: the id of the weapon that it is drawn as. */
  like: z.string().optional(),
  /** The least Strength that may carry it. */
  needsStrength: z.int().optional(),
  /** Groups that rules and fittings refer to, such as `rifle`. */
  tags: ids.default([]),
  /** Figures that no load changes. */
  keeps: z.array(z.enum(FIGURES)).default([]),
  fits,
  loads: z.array(loadSchema).default([]),
  /** What has been bought for it. Its figures, traits and loads already include them; its cost does not. */
  fittings: z.array(z.strictObject({ id: z.string(), name: nameSchema, cost: z.int() })).default([]),
});
export type Weapon = z.output<typeof weaponSchema>;

export const armourSchema = z.strictObject({ ...item, save: z.int().min(2).max(6) });
export type Armour = z.output<typeof armourSchema>;

/** Added to a weapon's figures. */
const adjust = z.strictObject({ strength: z.int(), damage: z.int(), saveMod: z.int(), long: z.int() }).partial();
export type Adjustment = z.output<typeof adjust>;

/** Ammunition gives a weapon one more load. */
const ammoSchema = loadSchema.extend({
  ...item,
  fits,
  adjust: adjust.default({}),
  /** The weapon comes loaded with it. */
  standard: z.boolean().default(false),
});
export type Ammo = z.output<typeof ammoSchema>;

const gearSchema = z.strictObject({
  ...item,
  /** A sight, a fitting or a craft goes on a weapon, and the rest on the fighter. */
  kind: z.enum(['gear', 'bionic', 'sight', 'fitting', 'craft']),
  fits,
  /** The share of its weapon's cost that it adds to `cost`. */
  costShare: z.number().default(0),
  adjust: adjust.default({}),
  /** Goes before the weapon's name. */
  prefix: z.string().optional(),
});
export type Gear = z.output<typeof gearSchema> & {
  /** For a fitting whose effect depends on the weapon that it goes on. */
  rework?(weapon: Weapon): Weapon;
};

const skillSchema = z.strictObject({
  id: item.id,
  name: item.name,
  aliases: item.aliases,
  book: item.book,
  /** Null for one that is on no table, and cannot be learnt. */
  table: z.string().nullable(),
  roll: z.int().nullable().default(null),
  only: z.enum(['heavy', 'leader', 'ganger']).optional(),
  ruling: item.ruling,
  /** For each level, where it is not the usual price. */
  cost: item.cost.optional(),
  /** It can be taken more than once, as in "Hiding*2". */
  levelled: z.boolean().optional(),
  /** What each of its levels may be put into, as in "Rifle (Lasgun)*2". */
  specialities: z.array(nameSchema).optional(),
  traits: ids,
});
export type Skill = z.output<typeof skillSchema>;

const book = { book: true } as const;

export const packSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  /** `secondary` is the id of a weapon that is built in, with one shot. */
  weapons: z.array(weaponSchema.omit(book).extend({ secondary: z.string().optional() })),
  armour: z.array(armourSchema.omit(book)),
  ammo: z.array(ammoSchema.omit(book)),
  gear: z.array(gearSchema.omit(book)),
  skills: z.array(skillSchema.omit(book).extend({ traits: ids.optional() })),
});
