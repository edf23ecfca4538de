import { nameSchema } from './parse';
import { z } from './zod';

export const MODIFIED_ROLLS = ['hit', 'wound', 'save', 'score', 'ammo', 'test'] as const;
export const MAX_MODIFIER = 6;

/** A GM's change to a fighter's next roll of one kind. A positive value helps the fighter. */
export const gmModifierSchema = z.strictObject({
  on: z.enum(MODIFIED_ROLLS),
  label: nameSchema,
  value: z.int().min(-MAX_MODIFIER).max(MAX_MODIFIER),
});
export type GmModifier = z.output<typeof gmModifierSchema>;
