import { OBJECTIVES } from './level';
import { lineSchema, nameSchema } from './parse';
import { PROP_KINDS } from './props';
import { z } from './zod';

/** In a scenario with two roles, these are their teams. */
export const ATTACKERS = 0;
export const DEFENDERS = 1;

export const GOAL_KINDS = ['loot', 'wreck', 'seize', 'rescue', 'strike', 'race'] as const;

/** `count` is of loot banked, sites wrecked, rounds held, damage done or laps driven. */
const goalSchema = z.strictObject({ kind: z.enum(GOAL_KINDS), count: z.int().min(1).default(1) });
export type Goal = z.output<typeof goalSchema>;

const roleSchema = z.strictObject({
  name: nameSchema,
  brief: lineSchema,
  /** Any one of them wins. So does being the last team on the board. */
  goals: z.array(goalSchema).default([]),
  /** Its way out is its own zone, or the far one. */
  exit: z.enum(['home', 'far']).optional(),
  /** It wins if the battle reaches its round limit. */
  outlasts: z.boolean().default(false),
  /** It takes no bottle tests. */
  dogged: z.boolean().default(false),
});
export type Role = z.output<typeof roleSchema>;

/** What a battle keeps of its scenario. */
export const scenarioSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  /** One for each of two teams, or one that every team shares. */
  roles: z.array(roleSchema).min(1).max(2),
  props: z
    .array(z.strictObject({ kind: z.enum(PROP_KINDS), at: z.enum(OBJECTIVES), count: z.int().min(1) }))
    .default([]),
  standOff: z.boolean().default(false),
  /** The fighter in the cage. */
  prisoner: z.int().min(0).optional(),
});
export type Scenario = z.output<typeof scenarioSchema>;

const packSchema = z.strictObject({
  profile: z.string(),
  weight: z.int().min(1),
  /** A D3 or a D6 of them, or one; with `each`, that many for every fighter that they face. */
  die: z.literal([1, 3, 6]),
  each: z.boolean().default(false),
});
export type CreaturePack = z.output<typeof packSchema>;

/** A file of `assets/scenarios/`. The rest of it says how a battle is set up. */
export const scenarioFileSchema = scenarioSchema.omit({ id: true, prisoner: true }).extend({
  place: z.int(),
  blurb: lineSchema,
  roundLimit: z.int().min(1),
  conditions: z.array(z.string()).default([]),
  /** How far along the way from the attackers to the defenders an unmarked stash lies. */
  depth: z.number().min(0).max(1).default(1),
  /** The second team is rolled on this table. */
  creatures: z.array(packSchema).optional(),
  /** Only crews take part, and those with no seat are lent this vehicle. */
  loan: z.string().optional(),
});
export type ScenarioFile = z.output<typeof scenarioFileSchema>;
