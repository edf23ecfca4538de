import { packFileSchema } from '../../content/pack';
import { fileHeader, nameSchema } from '../../content/parse';
import { z } from '../../content/zod';
import { gangSchema, playerSchema, territorySchema } from './gang';
import { aftermathSchema, entrySchema, paymentSchema } from './history';
import { memberSchema, WEEK } from './member';
import { choiceSchema, fightSchema, planSchema } from './waiting';

export const CAMPAIGN_FORMAT = 'hive-ulysses-campaign';
export const CAMPAIGN_VERSION = 1;
export const MOST_PACKS = 20;

const generator = z.strictObject({ c: z.number(), s0: z.number(), s1: z.number(), s2: z.number() });

export const campaignSchema = z.strictObject({
  ...fileHeader(CAMPAIGN_FORMAT, CAMPAIGN_VERSION),
  name: nameSchema,
  mode: z.enum(['solo', 'gm']),
  books: z.array(z.string()),
  /** Its own copies of a GM's packs. */
  packs: z.array(packFileSchema).max(MOST_PACKS).optional(),
  seed: z.string(),
  dice: z.discriminatedUnion('source', [
    z.strictObject({ source: z.literal('seeded'), generator }),
    z.strictObject({ source: z.literal('scripted'), faces: z.array(z.int()).readonly() }),
  ]),
  /** The day that is about to be played, counted from 0. */
  day: z.int().min(0),
  nextId: z.int(),
  /** Each table roll for a players' gang waits for the GM. */
  holdRolls: z.boolean(),
  /** The house rule that a new player has 300 thrones in all. */
  pooled: z.boolean().optional(),
  /** Stavos Grimm's id. */
  nemesis: z.string(),
  /** With `playsOn`, the campaign goes on past it. */
  ending: z.strictObject({ won: z.boolean(), day: z.int(), text: z.string(), playsOn: z.boolean() }).nullable(),

  gangs: z.array(gangSchema),
  players: z.array(playerSchema),
  members: z.array(memberSchema),
  territories: z.array(territorySchema),
  /** Each gang's bank and each player's purse, by id. */
  accounts: z.record(z.string(), z.int()),

  choices: z.array(choiceSchema),
  plans: z.array(planSchema),
  fights: z.array(fightSchema),

  journal: z.array(entrySchema),
  ledger: z.array(paymentSchema),
  aftermaths: z.array(aftermathSchema),
});
export type Campaign = z.output<typeof campaignSchema>;

/** Counted from 1. */
export const weekOf = ({ day }: { day: number }) => 1 + Math.floor(day / WEEK);
export const weekdayOf = ({ day }: { day: number }) => day % WEEK;

const copies = <Item extends object>(items: readonly Item[]) => items.map((item) => ({ ...item }));

/** The fields of a gang, a member and the like may be set on a clone. What they hold is replaced, never edited. */
export const cloneCampaign = (campaign: Campaign): Campaign => ({
  ...campaign,
  gangs: copies(campaign.gangs),
  players: copies(campaign.players),
  members: copies(campaign.members),
  territories: copies(campaign.territories),
  accounts: { ...campaign.accounts },
  choices: copies(campaign.choices),
  plans: copies(campaign.plans),
  fights: copies(campaign.fights),
  journal: campaign.journal.slice(),
  ledger: campaign.ledger.slice(),
  aftermaths: campaign.aftermaths.slice(),
});
