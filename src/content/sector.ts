import { nameSchema } from './parse';
import { z } from './zod';

const placeSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  numeral: z.string(),
  /** Percentages of the map's width and height. */
  x: z.number(),
  y: z.number(),
  /** How many territories it can hold. */
  room: z.int().min(0),
  /** The map that its battles are fought on. */
  level: z.string(),
  region: z.enum(['free', 'fang', 'guild']),
  blurb: z.string(),
});
export type Place = z.output<typeof placeSchema>;

const tunnelSchema = z.strictObject({
  between: z.tuple([z.string(), z.string()]),
  /** The Bloody Fang patrol a guarded one, and nobody patrols a dark one. */
  kind: z.enum(['safe', 'guarded', 'dark']),
  length: z.int().min(1),
});
export type Tunnel = z.output<typeof tunnelSchema>;

export const sectorSchema = z.strictObject({ places: z.array(placeSchema), tunnels: z.array(tunnelSchema) });
export type Sector = z.output<typeof sectorSchema>;

export const territoryKindSchema = z.strictObject({
  id: z.string(),
  name: nameSchema,
  income: z.string(),
  blurb: z.string(),
  rule: z.string().optional(),
});
export type TerritoryKind = z.output<typeof territoryKindSchema>;
