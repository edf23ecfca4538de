import { z } from './zod';

export const houseRulesSchema = z.strictObject({
  standAndFight: z.boolean().default(true),
  gentlerHighImpact: z.boolean().default(false),
  extrasDie: z.boolean().default(false),
});
export type HouseRules = z.output<typeof houseRulesSchema>;

export const SKIRMISH_HOUSE_RULES = houseRulesSchema.parse({});
