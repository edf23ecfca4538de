// What a campaign is played by. It is handed all of this, and names no book.
import type { Livery } from '../content/look';
import { lineSchema } from '../content/parse';
import type { Sector, TerritoryKind } from '../content/sector';
import { z } from '../content/zod';
import type { MusterRoll } from '../gang/muster';
import type { Market } from '../gang/profiles';
import type { Scope } from './state/effect';
import type { Gang } from './state/gang';
import type { Member } from './state/member';
import type { Game, Step } from './step';
import type { Table } from './tables/table';

export const rivalSchema = z.strictObject({
  /** A built-in gang. */
  id: z.string(),
  blurb: lineSchema,
  fighters: z.int(),
  /** The most that it grows to. */
  most: z.int(),
  bank: z.int(),
  /** Its chance in six of plotting something in a week. */
  daring: z.int(),
  /** As [kind, place]. The first is its base. */
  territories: z.array(z.tuple([z.string(), z.string()])).min(1),
  grudges: z.record(z.string(), z.int()).default({}),
  bounty: z.strictObject({ fighter: z.int(), leader: z.int() }).optional(),
  /** It takes in nobody. */
  closed: z.boolean().default(false),
});
export type Rival = z.output<typeof rivalSchema>;

export interface EffectKind {
  schema: z.ZodType;
  run(step: Step, scope: Scope, effect: never): void;
}

/** It works on a clone, which is thrown away if it calls `refuse`. */
export type Handler = (step: Step, command: never) => void;

export interface BookHooks {
  /** A fighter has come to Gelttown to trade, for the first time this week. The rare offers have been rolled. */
  visited?(step: Step, scope: Scope): void;
  /** Why a gang cannot use Gelttown's shops. */
  whyNotTrade?(game: Game, gang: Gang): string | undefined;
  /** A member is about to fight. */
  mustered?(step: Step, scope: Scope, member: Member): void;
  /** A member has been through a battle, and its injuries have yet to be rolled. */
  fielded?(step: Step, scope: Scope, member: Member): void;
  dayEnded?(step: Step): void;
  weekEnded?(step: Step): void;
  /** The computer shops for a gang whose market is open. */
  shops?(step: Step, gang: Gang): void;
}

/** Its tables, effects and commands join the core's, and replace any of the same name. */
export interface CampaignBook {
  id: string;
  name: string;
  tables: Readonly<Record<string, Table>>;
  effects: Readonly<Record<string, EffectKind>>;
  commands: Readonly<Record<string, Handler>>;
  hooks: BookHooks;
}

export interface CampaignRules extends Pick<CampaignBook, 'tables' | 'effects' | 'commands'> {
  market: Market;
  sector: Sector;
  territories: readonly TerritoryKind[];
  /** The first is the nemesis's gang. */
  rivals: readonly Rival[];
  hooks: readonly BookHooks[];
  /** For a built-in gang. */
  stockOf(id: string): MusterRoll & { name: string; livery: Livery; personality?: string };
}
