import { sheetSchema } from './gang';
import { lookSchema } from './look';
import { lineSchema, nameSchema } from './parse';
import { z } from './zod';

/** One side of an "or" in a profile's kit. */
const optionSchema = sheetSchema.pick({ weapons: true, gear: true });
export type KitOption = z.output<typeof optionSchema>;

/** A kind of fighter: stats, the kit that all of them have, and the kit that differs. */
const profileSchema = sheetSchema.extend({
  id: z.string(),
  name: nameSchema,
  aliases: z.array(nameSchema).default([]),
  role: lineSchema,
  /** A named character, who goes by the profile's name. */
  character: z.boolean().default(false),
  /** It may use heavy weapons and Heavy skills. */
  heavy: z.boolean().default(false),
  /** The book's price, which includes the kit. Only a profile for hire has one. */
  cost: z.int().optional(),
  experience: z.int().optional(),
  freeAdvances: z.int().default(0),
  /** The profile for hire that it is built on, and is priced and judged as. */
  hiredAs: z.string().optional(),
  /** Stands in for its gang's rate, where that would misprice it. */
  rate: z.number().positive().optional(),
  /** The guns that can be fixed to it. */
  mounts: z.int().min(0).default(0),
  /** For a beast that takes upgrades, the price of its first. */
  upgradeCost: z.int().optional(),
  /** It is another profile with one special ability. */
  ability: z.strictObject({ of: z.string(), name: nameSchema }).optional(),
  /** A fighter takes one option from each list. */
  choices: z.array(z.array(optionSchema).min(2)).default([]),
  /** For one that its gang's wardrobe does not suit. */
  look: lookSchema.optional(),
  notes: z.array(lineSchema).default([]),
  /** Its place in a mustered gang: a candidate for leader, or a follower's share of the ranks and greatest number. */
  leads: z.boolean().default(false),
  share: z.number().min(0).default(0),
  most: z.int().min(1).optional(),
});

/** A file of `assets/profiles/`. */
export const profileGroupSchema = z.strictObject({
  name: nameSchema,
  /** All but `ours` are the book's. `stable` is its vehicles and beasts, and `wild` its creatures. */
  origin: z.enum(['hire', 'printed', 'ours', 'stable', 'wild']),
  /** Multiplies the price of these profiles and their own kit. */
  rate: z.number().positive().default(1),
  /** For mustered fighters. */
  names: z.array(nameSchema).default([]),
  profiles: z.array(profileSchema),
});
export type ProfileGroup = z.output<typeof profileGroupSchema>;

export interface Profile extends Omit<z.output<typeof profileSchema>, 'rate'>, Pick<ProfileGroup, 'origin' | 'rate'> {
  /** The id of its file, which for a gang's profiles is the gang's id. */
  group: string;
  groupName: string;
  /** The id of the optional book or pack that it comes from. */
  book?: string;
}
