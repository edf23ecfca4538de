// A campaign as a file: its state and history, and any of its battles, each packed as it is for a link.

import { checkCampaign } from '../../campaign/checkCampaign';
import { CAMPAIGN_FORMAT, type Campaign, campaignSchema } from '../../campaign/state/campaign';
import { insist, refuse } from '../../campaign/step';
import { withinAsync } from '../../content/inputError';
import { parse } from '../../content/parse';
import { z } from '../../content/zod';
import { MAX_REPLAY_MEGABYTES, readReplay, replayFile } from '../../replay/file';
import type { BattleRecord } from '../../replay/record';
import { campaignRules } from '../../ruleset/campaignRules';
import { pack, unpack } from '../../storage/packing';
import { checkDice } from './checkDice';
import { checkReferences } from './checkReferences';

export const MAX_CAMPAIGN_MEGABYTES = MAX_REPLAY_MEGABYTES;
const MAX_UNPACKED_MEGABYTES = 500;

const fileSchema = campaignSchema.extend({ replays: z.record(z.string(), z.string()).default({}) });

export const battlesIn = (holders: readonly { battle?: string }[]) => holders.flatMap(({ battle }) => battle ?? []);

/** With each battle under the id that `moved` gives it, or forgotten if there is none. */
export function withBattles(campaign: Campaign, moved: ReadonlyMap<string, string>): Campaign {
  const move = <Holder extends { battle?: string }>({ battle = '', ...rest }: Holder) =>
    ({ ...rest, ...(moved.has(battle) && { battle: moved.get(battle) }) }) as Holder;
  return { ...campaign, fights: campaign.fights.map(move), aftermaths: campaign.aftermaths.map(move) };
}

/** Is told how many battles are done, before each one. */
export type OnProgress = (done: number, all: number) => void;

/** A battle that is under way always goes with it. */
export async function campaignFile(
  campaign: Campaign,
  withReplays: boolean,
  recordOf: (battle: string) => Promise<BattleRecord | undefined>,
  onProgress?: OnProgress,
) {
  const replays: Record<string, string> = {};
  const battles = battlesIn([...campaign.fights, ...(withReplays ? campaign.aftermaths : [])]);
  for (const [done, battle] of battles.entries()) {
    onProgress?.(done, battles.length);
    const record = await recordOf(battle);
    if (record) replays[battle] = await pack(replayFile(record));
  }
  return { ...campaign, replays };
}

async function read(data: unknown) {
  const { format } = Object(data);
  if (format !== CAMPAIGN_FORMAT) {
    const kind = /^hive-ulysses-([a-z]{1,20})$/.exec(String(format))?.[1];
    refuse(kind ? `it is a ${kind} file, not a campaign` : 'it is not a Hive Ulysses campaign');
  }
  const { replays: packed, ...campaign } = parse(fileSchema, data);
  const game = { campaign, rules: await campaignRules(campaign.books, campaign.packs) };
  checkDice(campaign);
  checkCampaign(game);
  checkReferences(game);
  return { game, packed };
}

async function unpacked({ game, packed }: Awaited<ReturnType<typeof read>>, onProgress?: OnProgress) {
  const { campaign } = game;
  const count = Object.keys(packed).length;
  const replays = new Map<string, BattleRecord>();
  let size = 0;
  for (const battle of new Set(battlesIn([...campaign.fights, ...campaign.aftermaths]))) {
    if (!Object.hasOwn(packed, battle)) continue;
    onProgress?.(replays.size, count);
    const record = await withinAsync(`replays.${battle}`, () =>
      unpack(packed[battle], MAX_REPLAY_MEGABYTES).then(readReplay),
    );
    size += JSON.stringify(record).length;
    insist(
      size <= MAX_UNPACKED_MEGABYTES * 1e6,
      `its replays unpack to over the limit of ${MAX_UNPACKED_MEGABYTES} MB`,
    );
    replays.set(battle, record);
  }
  return { game, replays };
}

/** Throws an InputError that names the file, the place and the cause. */
export const readCampaignFile = (name: string, data: unknown, onProgress?: OnProgress) =>
  withinAsync(name, async () => unpacked(await read(data), onProgress));

/** Its replays are left unread, which saves nearly all the time. */
export const readCampaignAlone = async (name: string, data: unknown) =>
  (await withinAsync(name, () => read(data))).game;
