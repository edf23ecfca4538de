import { gmModifierSchema } from './gmModifier';
import { armourSchema, weaponSchema } from './items';
import { liverySchema, lookSchema } from './look';
import { natureSchema } from './nature';
import { fileHeader, lineSchema, nameSchema, numeric } from './parse';
import { personalitySchema } from './personality';
import { expecting } from './plainWords';
import { z } from './zod';

export const MAX_FIGHTERS = 60;
export const MAX_WEAPONS = 24;
export const MAX_BUDGET = 100_000;
export const MAX_EXPERIENCE = 100_000;
export const MAX_LISTED = 100;

const stat = (least: number, most: number) =>
  numeric(
    z
      .int({
        error: expecting(`a whole number from ${least} to ${most}`),
      })
      .min(least)
      .max(most),
  );
export const statsSchema = z.strictObject({
  ws: stat(0, 10),
  bs: stat(0, 10),
  s: stat(1, 20),
  t: stat(1, 20),
  w: stat(1, 20),
  i: stat(1, 10),
  a: stat(1, 10),
  ld: stat(1, 12),
});
export type Stats = z.output<typeof statsSchema>;

const names = z.array(z.string()).max(MAX_LISTED).default([]);
/** The gangs and fighters that its Hatred is for; with none, every enemy. */
const hates = z.array(nameSchema).max(MAX_LISTED).default([]);

/** Further characteristics that an optional book has, by id. */
const scores = z.record(z.string().max(20), stat(0, 99)).optional();

/** Stats and kit by name, as people write them. */
export const sheetSchema = z.strictObject({
  stats: statsSchema,
  weapons: z
    .array(
      z.union(
        [z.string(), z.strictObject({ name: z.string(), with: names })],
        'expected a name, or { "name", "with" }',
      ),
    )
    .max(MAX_WEAPONS)
    .default([]),
  armour: z.string().nullable().default(null),
  /** A printed save that stands in for the armour's own, before skills and shields. */
  save: stat(2, 6).optional(),
  /** Ammunition, sights and grenades listed here go on the first weapon that takes them. */
  gear: names,
  skills: names,
  hates,
  scores,
});
export type Sheet = z.output<typeof sheetSchema>;

export const isJuve = (role: string) => /^juv(e|ie)$/i.test(role);

const identity = {
  name: nameSchema,
  role: lineSchema.max(60).default('Ganger'),
  leader: z.boolean().default(false),
  /** False for a nameless extra, who may die at its last wound by a house rule. */
  named: z.boolean().default(true),
  look: lookSchema.prefault({}),
  /** Lines of its sheet that are no rule of the game. */
  notes: z.array(lineSchema.max(500)).max(MAX_LISTED).default([]),
};

export const fighterFileSchema = sheetSchema.extend({
  ...identity,
  /** The id of the profile that it was hired as. */
  profile: z.string().optional(),
  experience: stat(0, MAX_EXPERIENCE).optional(),
  /** The free-text lines of a character sheet, by heading, such as "Background". */
  bio: z.record(nameSchema, z.string().max(20_000)).default({}),
});
export type FighterFile = z.output<typeof fighterFileSchema>;

export const gangFileSchema = z.strictObject({
  ...fileHeader('hive-ulysses-gang', 1),
  name: nameSchema,
  blurb: lineSchema.max(300).default(''),
  livery: liverySchema.optional(),
  personality: personalitySchema.optional(),
  /** Its fighters are our invention, since the book prints none for this gang. */
  ours: z.boolean().optional(),
  /** The thrones that it may cost. A gang with none is told of its faults, but never barred from a battle. */
  budget: stat(1, MAX_BUDGET).optional(),
  /** A GM has allowed it, whatever rules it breaks. */
  allowAnyway: z.boolean().optional(),
  /** The ids of the optional books that it is built with. They are on in any battle that it fights. */
  books: z.array(z.string()).max(MAX_LISTED).optional(),
  fighters: z.array(fighterFileSchema).min(1).max(MAX_FIGHTERS),
});
export type GangFile = z.output<typeof gangFileSchema>;

const source = z.strictObject({ id: z.string(), name: nameSchema, traits: z.array(z.string()) });

/** Stats and kit with every item's figures written out, so that nothing stored depends on a pack. */
export const kitSchema = z.strictObject({
  stats: statsSchema,
  weapons: z.array(weaponSchema),
  armour: armourSchema.nullable(),
  gear: z.array(source.extend({ cost: z.int() })).default([]),
  skills: z.array(source.extend({ level: z.int().optional(), speciality: nameSchema.optional() })).default([]),
  hates,
  scores,
  /** Present where its wounds are a pool: the points that its armour takes off a hit. */
  plating: z.int().min(0).optional(),
  /** Its figures are already those of its battle's books. */
  refitted: z.literal(true).optional(),
  /** Those of its gear and skills that are in force, each once. */
  traits: z.array(z.string()),
  /** Absent for a ganger. */
  nature: natureSchema.optional(),
  /** Absent when none is waiting. */
  modifiers: z.array(gmModifierSchema).optional(),
});
export type Kit = z.output<typeof kitSchema>;

export const fighterSchema = kitSchema.extend(identity);
export type Fighter = z.output<typeof fighterSchema>;

export interface Gang {
  name: string;
  blurb: string;
  livery: z.output<typeof liverySchema> | undefined;
  personality?: string;
  books?: readonly string[];
  fighters: Fighter[];
}
