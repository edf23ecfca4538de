// Campaigns going to and from files, and from an earlier week into a slot of their own.

import { checkCampaign } from '../../../campaign/checkCampaign';
import { type Campaign, MOST_PACKS, weekOf } from '../../../campaign/state/campaign';
import { insist } from '../../../campaign/step';
import { InputError, within } from '../../../content/inputError';
import { nameKey } from '../../../content/names';
import type { PackFile } from '../../../content/pack';
import {
  battlesIn,
  campaignFile,
  MAX_CAMPAIGN_MEGABYTES,
  readCampaignFile,
  withBattles,
} from '../../../match/campaign/campaignFile';
import { checkReferences } from '../../../match/campaign/checkReferences';
import { battleIfKept, storeBattle } from '../../../match/campaign/keeping';
import { randomToken } from '../../../match/randomToken';
import { campaignRules } from '../../../ruleset/campaignRules';
import { campaignBattleId } from '../../../storage/battleShelves';
import { copyBattle } from '../../../storage/battles';
import { amendSlot } from '../../../storage/campaignShelves';
import { copyWeeks, loadCampaign, purgeCampaign } from '../../../storage/campaigns';
import { readUpload } from '../../../storage/readUpload';
import { download } from '../../common/download';
import { createCampaign } from '../library/createCampaign';
import { withProgress } from './Progress';

export const LONGEST_NAME = 60;

/** The reminder only nags, so it is no matter if this cannot be stored. */
export const putOffReminder = (id: string, campaign: Campaign) =>
  amendSlot(id, () => ({ remindedIn: weekOf(campaign) })).catch(() => {});

export async function exportCampaign(id: string, campaign: Campaign, withReplays: boolean) {
  // Storage that is failing must not keep the campaign itself from its file.
  const file = await withProgress((stage) =>
    campaignFile(campaign, withReplays, (battle) => battleIfKept(battle).catch(() => undefined), stage('Packing')),
  );
  const blob = new Blob([`${JSON.stringify(file)}\n`], { type: 'application/json' });
  if (withReplays && blob.size > MAX_CAMPAIGN_MEGABYTES * 1e6)
    throw new InputError(
      `With its replays it is over the limit of ${MAX_CAMPAIGN_MEGABYTES} MB. Export it without them.`,
    );
  download(`${campaign.name} week ${weekOf(campaign)}`, 'json', blob);
  await putOffReminder(id, campaign);
}

/** The slot is written last, so it is whole or not there. `stock` stores each battle under its new id. */
async function inNewSlot(
  campaign: Campaign,
  battles: readonly string[],
  stock: (moved: Map<string, string>, id: string) => Promise<void>,
) {
  const id = randomToken();
  const moved = new Map(battles.map((battle) => [battle, campaignBattleId(id, randomToken())]));
  try {
    await stock(moved, id);
    return await createCampaign(withBattles(campaign, moved), id);
  } catch (error) {
    await purgeCampaign(id).catch(() => {});
    throw error;
  }
}

/** It never replaces a campaign that is here. */
export async function importCampaign(file: File) {
  const data = await readUpload(file, (json) => json, MAX_CAMPAIGN_MEGABYTES);
  const { game, replays } = await withProgress((stage) => readCampaignFile(file.name, data, stage('Checking')));
  const id = await inNewSlot(game.campaign, [...replays.keys()], (moved) =>
    withProgress(async (stage) => {
      for (const [done, [battle, record]] of [...replays].entries()) {
        stage('Storing')(done, replays.size);
        await storeBattle(moved.get(battle) as string, record);
      }
    }),
  );
  return { id, campaign: game.campaign };
}

const marked = (name: string, mark: string) =>
  name.replace(/ \((from week \d+|new pack|other tab)\)$/, '').slice(0, LONGEST_NAME - mark.length) + mark;

/** The pack takes the place of any of that name, unless the campaign has something that it lacks. */
export async function goOnWith(from: string, before: Campaign, file: PackFile) {
  const packs = [...(before.packs ?? []).filter(({ name }) => nameKey(name) !== nameKey(file.name)), file];
  insist(packs.length <= MOST_PACKS, `A campaign may have ${MOST_PACKS} packs.`);
  const campaign = { ...before, packs, name: marked(before.name, ' (new pack)') };
  const game = { campaign, rules: await campaignRules(campaign.books, packs) };
  within(`${file.name} lacks something that is in use`, () => [checkCampaign(game), checkReferences(game)]);
  return forkOf(from, campaign);
}

/** For steps that this tab could not save, once another has moved the slot on. */
export const keepApart = (from: string, campaign: Campaign) =>
  forkOf(from, { ...campaign, name: marked(campaign.name, ' (other tab)') });

const forkOf = (from: string, campaign: Campaign) =>
  inNewSlot(campaign, battlesIn([...campaign.fights, ...campaign.aftermaths]), async (moved, id) => {
    for (const [battle, copy] of moved) await copyBattle(battle, copy);
    await copyWeeks(from, id, weekOf(campaign) + 1);
  });

/** A battle that was under way then has gone on since, so it is begun afresh. */
export async function goBackTo(from: string, week: number) {
  const { campaign } = await loadCampaign(from, week);
  const name = marked(campaign.name, ` (from week ${week})`);
  return inNewSlot({ ...campaign, name }, battlesIn(campaign.aftermaths), async (moved, id) => {
    for (const [battle, copy] of moved) await copyBattle(battle, copy);
    await copyWeeks(from, id, week);
  });
}
