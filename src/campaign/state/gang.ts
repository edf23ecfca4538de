import { liverySchema } from '../../content/look';
import { nameSchema } from '../../content/parse';
import { z } from '../../content/zod';
import { talliesSchema } from './member';

/** One item, with what is fitted to it. A rare one that was `found` sells for more until it has been carried. */
export const wareSchema = z.strictObject({
  name: z.string(),
  with: z.array(z.string()).default([]),
  found: z.boolean().optional(),
});
export type Ware = z.output<typeof wareSchema>;

/** One of its `lots` can be bought. `dice` is its price, where that is rolled and has not been haggled over. */
const offerSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  lots: z.array(z.strictObject({ ware: wareSchema, price: z.int().min(0) })).min(1),
  dice: z.string().optional(),
});
export type Offer = z.output<typeof offerSchema>;

export const MOST_GRUDGE = 10;

export const gangSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  livery: liverySchema,
  personality: z.string().optional(),
  /** The built-in gang whose names, looks and ranks its recruits have. */
  stock: z.string(),
  /** The story is theirs: they win or lose the campaign. */
  survivors: z.boolean(),
  /** The computer leads it, and runs every member that no player owns. */
  computer: z.boolean(),
  home: z.string(),
  /** The territory that holds its bank and its stash. */
  base: z.string().nullable(),
  stash: z.array(wareSchema),
  /** It buys common grenades and ammunition again after a battle. */
  restocks: z.boolean(),
  /** Gelttown's shops are open to it until the week ends. `prices` multiplies theirs. */
  market: z.strictObject({ traders: z.array(z.string()), offers: z.array(offerSchema), prices: z.number() }).nullable(),
  /** How much talk there is of a gang that has not yet been noticed. */
  heat: z.int().min(0),
  noticed: z.boolean(),
  outlaw: z.boolean(),
  /** What the Guild pays for each of its fighters, and for its leader. */
  bounty: z.strictObject({ fighter: z.int().min(0), leader: z.int().min(0) }).nullable(),
  grudges: z.record(z.string(), z.int().min(0).max(MOST_GRUDGE)),
  /** Other gangs' territories and plans that it has learnt of. */
  knows: z.array(z.string()),
  /** By gang: the day on which it last counted their fighters, and who they were. */
  sightings: z.record(z.string(), z.strictObject({ day: z.int(), fighters: z.array(z.string()), rating: z.int() })),
  /** What a Ratskin map adds for each fighter who goes into the wastes. */
  lead: z.int().min(0).nullable(),
  fallen: z.boolean(),
  tallies: talliesSchema,
});
export type Gang = z.output<typeof gangSchema>;

export const playerSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  gang: z.string(),
  /** The member that it wants for leader. */
  vote: z.string().nullable(),
  left: z.boolean(),
});
export type Player = z.output<typeof playerSchema>;

export const territorySchema = z.strictObject({
  id: z.string(),
  kind: z.string(),
  place: z.string(),
  owner: z.string(),
  /** The last week in which it was collected from or looted. */
  drained: z.int(),
  /** The last week whose income a raid cost it. */
  looted: z.int().optional(),
  /** Its finder was followed, so it pays only once. */
  once: z.boolean(),
});
export type Territory = z.output<typeof territorySchema>;
