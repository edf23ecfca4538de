import { z } from '../content/zod';

/** Everybody, the GM alone, or one team and the GM. It names both whom something is for and who is looking. */
export const audienceSchema = z.union([z.enum(['all', 'gm']), z.int().min(0)]);
export type Audience = z.output<typeof audienceSchema>;

export const mayKnow = (viewer: Audience, audience: Audience) =>
  viewer === 'gm' || audience === 'all' || audience === viewer;
