// What has happened. These lists are only ever added to.

import { z } from '../../content/zod';
import { BODY_STATES } from '../../rules/body';

export const TONES = ['plain', 'good', 'bad', 'dire'] as const;

export const entrySchema = z.strictObject({
  day: z.int(),
  text: z.string(),
  tone: z.enum(TONES).optional(),
  /** The gangs that know of it. Without it, all do. */
  seenBy: z.array(z.string()).optional(),
  gang: z.string().optional(),
  member: z.string().optional(),
  fight: z.string().optional(),
  /** `row` is the name of a table's row. */
  roll: z.strictObject({ label: z.string(), die: z.string(), total: z.int(), row: z.string().optional() }).optional(),
  /** Skipping stops for it. */
  notable: z.boolean().optional(),
  /** The GM did it by hand. */
  ruling: z.boolean().optional(),
});
export type Entry = z.output<typeof entrySchema>;

/** An account is a gang's id or a player's. Null is the world at large. */
export const paymentSchema = z.strictObject({
  day: z.int(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  amount: z.int().min(1),
  why: z.string(),
});
export type Payment = z.output<typeof paymentSchema>;

const veteranSchema = z.strictObject({
  member: z.string(),
  name: z.string(),
  side: z.int(),
  state: z.enum(BODY_STATES),
  /** Its experience before the battle, and what it earned. */
  before: z.int(),
  earned: z.array(z.strictObject({ why: z.string(), points: z.int() })),
});
export type Veteran = z.output<typeof veteranSchema>;

/** The rest of an aftermath is the journal entries and choices that name its fight. */
export const aftermathSchema = z.strictObject({
  fight: z.string(),
  day: z.int(),
  name: z.string(),
  place: z.string(),
  /** The saved battle. */
  battle: z.string().optional(),
  sides: z.array(z.strictObject({ gang: z.string().nullable(), name: z.string() })),
  winner: z.int().nullable(),
  reason: z.string().optional(),
  rounds: z.int(),
  veterans: z.array(veteranSchema),
});
export type Aftermath = z.output<typeof aftermathSchema>;
