// The decisions that can stop a command half-way.
import { z } from '../content/zod';
import { purposeSchema, thresholdSchema } from './events';

const index = z.int().min(0);

export const questionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('overwatch'),
    /** Whose controller answers. */
    fighter: index,
    charger: index,
    /** The one that the charger has declared. */
    tactic: z.string().optional(),
    /** A weapon to fire, or null to hold fire. */
    choices: z.array(index.nullable()),
  }),
  /** The GM types what these dice showed. */
  z.object({
    kind: z.literal('dice'),
    fighter: index,
    purpose: purposeSchema,
    dice: index,
    sides: index,
    threshold: thresholdSchema.optional(),
    cause: z.string().optional(),
    suffered: z.literal(true).optional(),
  }),
]);

export type Question = z.output<typeof questionSchema>;
export type OverwatchQuestion = Extract<Question, { kind: 'overwatch' }>;
export type DiceQuestion = Extract<Question, { kind: 'dice' }>;

export type Choice = OverwatchQuestion['choices'][number];
/** Null lets the game roll. */
export type Faces = number[] | null;
