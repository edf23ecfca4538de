// A drill as it is written in assets/drills. Fighters and cells go by name.
import { levelFileSchema } from '../content/level';
import { lineSchema, nameSchema } from '../content/parse';
import { z } from '../content/zod';
import { FIRE_MODES } from '../rules/attack/fireModes';

const cell = z.string();
const percentage = z.int().min(0).max(100);
/** `*Stars*` mark the words to stress. */
const words = lineSchema.min(1).max(240);
const slot = z.int().min(0).default(0);
const gun = { slot, mode: z.enum(FIRE_MODES).default('single') };

const step = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), why: words.optional(), ...shape });

/** An order to whichever of the player's fighters is acting. */
const stepSchema = z.discriminatedUnion('type', [
  step('move', { to: cell }),
  step('shoot', { target: nameSchema, ...gun }),
  step('shootAt', { at: cell, slot }),
  step('watch', gun),
  step('charge', { target: nameSchema, to: cell }),
  step('finishOff', { target: nameSchema }),
  step('end', {}),
]);
export type DrillStep = z.output<typeof stepSchema>;

const goal = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...shape });

const goalSchema = z.discriminatedUnion('kind', [
  goal('hurt', { atLeast: percentage }),
  goal('catch', { atLeast: z.int().min(1) }),
  goal('bottle', { atLeast: percentage }),
  goal('risk', { fighter: nameSchema, atMost: percentage }),
  goal('threat', { fighter: nameSchema, atMost: percentage }),
  goal('prize', { fighter: nameSchema }),
]);
export type Goal = z.output<typeof goalSchema>;

const placingSchema = z.strictObject({
  name: nameSchema,
  /** Those of its own weapons that it brings. */
  weapons: z.array(nameSchema),
  at: cell,
  state: z.enum(['standing', 'down', 'out']).default('standing'),
  watch: z.strictObject(gun).optional(),
  /** Where an enemy moves to in each round. One with nowhere to go plays as `rush`. */
  route: z.array(cell).default([]),
});

const sideSchema = z.strictObject({ gang: z.string(), fighters: z.array(placingSchema).min(1) });

export const drillFileSchema = z.strictObject({
  /** Its place among the drills. */
  number: z.int().min(1),
  name: nameSchema,
  tactic: words,
  brief: words,
  hint: words,
  /** What to take away from it. */
  lesson: words,
  goals: z.array(goalSchema).min(1).max(3),
  map: levelFileSchema.pick({ name: true, theme: true, prize: true, storeys: true }),
  /** The player's, and then the enemy's. */
  sides: z.tuple([sideSchema, sideSchema]),
  /** The initiative order, and whose turn it is. */
  order: z.array(nameSchema),
  first: nameSchema,
  /** The round in which it opens, and how many it lasts. */
  round: z.int().min(1),
  rounds: z.int().min(1).default(1),
  solution: z.array(stepSchema).min(1),
  /** The tempting play that fails. */
  mistake: z.array(stepSchema).min(1),
});
export type DrillFile = z.output<typeof drillFileSchema>;
