// Whatever a table, a choice or a fight leads to is a list of effects. They are plain data, so they can wait in a save.
import { z } from '../../content/zod';

/** `do` names a kind of effect, whose own schema checks the rest. */
export const effectSchema = z.looseObject({ do: z.string() });
export type Effect = z.output<typeof effectSchema>;
export const effectsSchema = z.array(effectSchema).default([]);

/** Whom and what an effect concerns. */
export const scopeSchema = z.strictObject({
  gang: z.string(),
  member: z.string().optional(),
  /** Everyone who is with the member. */
  party: z.array(z.string()).optional(),
  place: z.string().optional(),
  territory: z.string().optional(),
  /** The other gang. */
  foe: z.string().optional(),
  /** The name of the fighter who did the harm. */
  culprit: z.string().optional(),
  /** The battle whose aftermath it is part of. */
  fight: z.string().optional(),
  /** Who pays and is paid, if that is not the gang's bank. */
  account: z.string().optional(),
  /** Rare items are offered for sale, and not given. */
  forSale: z.boolean().optional(),
  /** For a book's own use. */
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});
export type Scope = z.output<typeof scopeSchema>;
