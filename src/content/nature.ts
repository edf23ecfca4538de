import { z } from './zod';

const flag = z.literal(true).optional();

/** How a creature, a beast or a vehicle differs from a ganger on the board. */
export const natureSchema = z.strictObject({
  moves: z.enum(['flies', 'tunnels', 'drives']).optional(),
  /** It climbs no ladder. */
  grounded: flag,
  seats: z.int().min(1).optional(),
  /** No attack reaches its passengers. */
  closed: flag,
  /** Its riders are above any melee. */
  lofty: flag,
  /** No melee holds it, and it holds nobody. */
  unheld: flag,
  /** It cannot be charged. */
  elusive: flag,
  /** It cannot ride, carry or use anything. */
  handless: flag,
  /** It is out at its last wound, with no injury roll. */
  frail: flag,
  /** What it does for its master. */
  pet: z.enum(['clings', 'guards']).optional(),
});
export type Nature = z.output<typeof natureSchema>;
