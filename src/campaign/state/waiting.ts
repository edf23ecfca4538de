// What waits on somebody: choices, plans under way, and fights.
import { fighterFileSchema } from '../../content/gang';
import { liverySchema } from '../../content/look';
import { z } from '../../content/zod';
import { effectsSchema, scopeSchema } from './effect';

export const optionSchema = z.strictObject({
  label: z.string(),
  hint: z.string().optional(),
  /** Thrones, paid as it is chosen. */
  cost: z.int().min(0).optional(),
  /** One of the gang's tallies, which it uses one of. It is withdrawn once there is none left. */
  token: z.string().optional(),
  /** The computer takes the most appealing option that it can pay for, and of equals the first. */
  appeal: z.number().optional(),
  effects: effectsSchema,
});
export type Option = z.output<typeof optionSchema>;

export const choiceSchema = z.strictObject({
  id: z.string(),
  day: z.int(),
  scope: scopeSchema,
  prompt: z.string(),
  options: z.array(optionSchema).min(1),
  /** A roll that waits for the GM, who may also pick any row of its table. */
  held: z.strictObject({ table: z.string(), total: z.int() }).optional(),
});
export type Choice = z.output<typeof choiceSchema>;

export const PLAN_KINDS = ['raid', 'assault', 'rescue', 'hit-and-run', 'ambush', 'race', 'escape'] as const;

export const planSchema = z.strictObject({
  id: z.string(),
  gang: z.string(),
  kind: z.enum(PLAN_KINDS),
  party: z.array(z.string()),
  foe: z.string(),
  place: z.string(),
  territory: z.string().optional(),
  captive: z.string().optional(),
  /** For a race: what each gang puts up, and whether the Guild is cut out. */
  stake: z.int().min(0).optional(),
  unsanctioned: z.boolean().optional(),
});
export type Plan = z.output<typeof planSchema>;

const sideSchema = z.strictObject({
  /** Null for strangers and creatures. */
  gang: z.string().nullable(),
  name: z.string(),
  members: z.array(z.string()),
  strangers: z.array(fighterFileSchema).default([]),
  livery: liverySchema.optional(),
});
export type FightSide = z.output<typeof sideSchema>;

/** The first side attacks. `won` and `lost` are what follows for it, and a draw is a loss. */
export const fightSchema = z.strictObject({
  id: z.string(),
  day: z.int(),
  name: z.string(),
  scenario: z.string(),
  place: z.string(),
  level: z.string(),
  conditions: z.array(z.string()),
  seed: z.string(),
  sides: z.tuple([sideSchema, sideSchema]),
  /** The member in the cage. */
  prisoner: z.string().optional(),
  /** A territory is at stake. */
  turf: z.boolean().optional(),
  /** Nobody is captured or robbed, and no grudge comes of it. */
  sporting: z.boolean().optional(),
  /** The saved battle in which it is being played. */
  battle: z.string().optional(),
  scope: scopeSchema,
  won: effectsSchema,
  lost: effectsSchema,
});
export type Fight = z.output<typeof fightSchema>;
