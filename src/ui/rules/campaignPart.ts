import { CAMPAIGN_BOOKS, campaignRules } from '../../ruleset/campaignRules';
import { campaignSections } from './content/campaignSections';
import { searchOver } from './search/searchOver';

let part: ReturnType<typeof searchOver> | undefined;

/** The reference belongs to no one campaign, so it has every book. */
export async function campaignLookUp() {
  part ??= searchOver(campaignSections(await campaignRules(CAMPAIGN_BOOKS.map(({ id }) => id))));
  return part;
}
