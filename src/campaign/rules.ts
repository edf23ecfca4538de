// What a campaign is played by. It is handed all of this, and names no book.
import type { Fighter } from '../content/gang';
import type { Weapon } from '../content/items';
import type { Livery } from '../content/look';
import { lineSchema } from '../content/parse';
import type { Sector, TerritoryKind } from '../content/sector';
import { z } from '../content/zod';
import type { MusterRoll } from '../gang/muster';
import type { Market } from '../gang/profiles';
import type { Showing } from './fights/report';
import type { Item } from './members/kit';
import type { Scope } from './state/effect';
import type { Gang, Ware } from './state/gang';
import type { Member } from './state/member';
import type { Fight, Option } from './state/waiting';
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

/** What a book may give a bonus to: pips on a roll, or tenths of a ware's value when it is sold. */
export type Edge = 'scouting' | 'recovery' | 'interrogation' | 'selling';

/** Where only one answer can stand, it is that of the first book that gives one. */
export interface BookHooks {
  /** A fighter has come to Gelttown to trade, for the first time this week. The rare offers have been rolled. */
  visited?(step: Step, scope: Scope): void;
  /** Why a gang cannot use Gelttown's shops. */
  whyNotTrade?(game: Game, gang: Gang): string | undefined;
  /** A member is about to fight. */
  mustered?(step: Step, scope: Scope, member: Member): void;
  /** A member as it takes the field, after the books' battle rules have refitted it. */
  supplied?(game: Game, member: Member, fighter: Fighter): Fighter;
  /** A member has been through a battle, and its injuries have yet to be rolled. */
  fielded?(step: Step, scope: Scope, member: Member, showing: Showing): void;
  /** What the marks that a fighter ended a battle with mean for it. */
  judges?(showing: Showing): Partial<Showing> | undefined;
  /** A battle has been settled. */
  fought?(step: Step, fight: Fight, winner: number | null): void;
  /** In place of the pack's price. `weapon` is what a fitting goes on. */
  listPrice?(item: Item, weapon?: Weapon): number | undefined;
  /** What a gang pays over the list price for common kit. */
  markUp?(game: Game, gang: Gang, item: Item): number;
  /** Why the stalls do not have an item that is otherwise common. */
  whyNotStocked?(item: Item): string | undefined;
  /** In place of half: the share of its value that a used ware is sold for. */
  saleShare?(game: Game, gang: Gang, ware: Ware): number;
  bought?(step: Step, scope: Scope, item: Item, price: number): void;
  edge?(game: Game, scope: Scope, on: Edge): number;
  /** More for a member to pick from, when an advance is any characteristic. */
  characteristics?(member: Member): Option[];
  /** Sentences for the gang's report. */
  standing?(game: Game, gang: Gang): string[];
  /** What a gang should know before it goes to a settlement. */
  warning?(game: Game, gang: Gang, place: string): string | undefined;
  /** The computer gives a gang's orders for the coming day. */
  orders?(step: Step, gang: Gang): void;
  dayEnded?(step: Step): void;
  weekEnded?(step: Step): void;
  /** The computer is in town, and has yet to spend, or to sell what nobody wants from the stash. */
  barters?(step: Step, gang: Gang): void;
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
  /** The ids of the books' rules that its battles are fought by. */
  inForce: readonly string[];
  /** What those rules make of a trait with this name, if they change it. */
  rewording(name: string): string | undefined;
  /** For a built-in gang. */
  stockOf(id: string): MusterRoll & { name: string; livery: Livery; personality?: string };
}
