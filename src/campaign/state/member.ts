import { fighterFileSchema } from '../../content/gang';
import { z } from '../../content/zod';

export const WEEK = 7;
export const MOST_DIG_DICE = 10;

const job = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...shape });
/** Without one, it is where the gang has its base. */
const place = z.string().optional();

export const jobSchema = z.discriminatedUnion('kind', [
  /** `dice` is how many D20 an Archeotech hoard is dug with. */
  job('collect', { territory: z.string(), dice: z.int().min(1).max(MOST_DIG_DICE).optional() }),
  job('guard', { territory: z.string().optional() }),
  job('search', { place }),
  job('scavenge', { place }),
  job('wastes', { place }),
  job('travel', { place: z.string() }),
  job('scout', { gang: z.string() }),
  job('trade', {}),
  job('train', {}),
  job('heal', {}),
]);
export type Job = z.output<typeof jobSchema>;

export const STAT_KEY = z.enum(['ws', 'bs', 's', 't', 'w', 'i', 'a', 'ld']);

/** It lasts until its day if it has one, or else for one battle. A day's healing ends any that is not a boon. */
export const ailmentSchema = z.strictObject({
  name: z.string(),
  changes: z.partialRecord(STAT_KEY, z.int()).default({}),
  traits: z.array(z.string()).default([]),
  until: z.int().optional(),
  boon: z.boolean().optional(),
});
export type Ailment = z.output<typeof ailmentSchema>;

/** Counts that rules keep for themselves, such as the week in which a skill was last used. */
export const talliesSchema = z.record(z.string(), z.number());

const rota = z.array(jobSchema.nullable()).length(WEEK);

export const memberSchema = z.strictObject({
  id: z.string(),
  gang: z.string(),
  /** A player's id. */
  owner: z.string().nullable(),
  /** Its stats are as they would be unhurt. */
  sheet: fighterFileSchema,
  /** The traits of its lasting injuries and mutations. */
  scars: z.array(z.string()),
  ailments: z.array(ailmentSchema),
  place: z.string(),
  fate: z.enum(['free', 'captive', 'dead', 'gone']),
  captivity: z
    .strictObject({ by: z.string(), since: z.int(), ransom: z.int().min(0).nullable(), mine: z.string().nullable() })
    .optional(),
  /** It does nothing until that day. */
  absence: z.strictObject({ why: z.string(), until: z.int() }).optional(),
  rota,
  /** Last week's rota, as it was asked for. */
  lastRota: rota,
  /** A job that it has set out for and not yet reached, or a post that it keeps until it is given another. */
  errand: jobSchema.nullable(),
  tallies: talliesSchema,
});
export type Member = z.output<typeof memberSchema>;

export const blankRota = (): Member['rota'] => Array(WEEK).fill(null);
