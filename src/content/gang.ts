import { armourSchema, weaponSchema } from './items';
import { liverySchema, lookSchema } from './look';
import { fileHeader, lineSchema, nameSchema, numeric } from './parse';
import { z } from './zod';

export const MAX_FIGHTERS = 60;
export const MAX_WEAPONS = 8;

const stat = (least: number, most: number) =>
  numeric(
    z
      .int({
        error: ({ input }) => (input === undefined ? undefined : `expected a whole number from ${least} to ${most}`),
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

/** Stats and kit by name, as people write them. */
export const sheetSchema = z.strictObject({
  stats: statsSchema,
  weapons: z.array(z.string()).max(MAX_WEAPONS).default([]),
  armour: z.string().nullable().default(null),
  skills: z.array(z.string()).max(60).default([]),
});
export type Sheet = z.output<typeof sheetSchema>;

const identity = {
  name: nameSchema,
  role: lineSchema.max(60).default('Ganger'),
  leader: z.boolean().default(false),
  /** False for a nameless extra, who may die at its last wound by a house rule. */
  named: z.boolean().default(true),
  look: lookSchema.prefault({}),
};

export const gangFileSchema = z.strictObject({
  ...fileHeader('hive-ulysses-gang', 1),
  name: nameSchema,
  blurb: lineSchema.max(300).default(''),
  livery: liverySchema.optional(),
  fighters: z.array(sheetSchema.extend(identity)).min(1).max(MAX_FIGHTERS),
});

/** Stats and kit with every item's figures written out, so that nothing stored depends on a pack. */
export const kitSchema = z.strictObject({
  stats: statsSchema,
  weapons: z.array(weaponSchema),
  armour: armourSchema.nullable(),
  traits: z.array(z.string()),
});
export type Kit = z.output<typeof kitSchema>;

export const fighterSchema = kitSchema.extend(identity);
export type Fighter = z.output<typeof fighterSchema>;

export interface Gang {
  name: string;
  blurb: string;
  livery: z.output<typeof liverySchema> | undefined;
  fighters: Fighter[];
}
