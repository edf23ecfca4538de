import { found } from '../../../campaign/founding';
import type { Campaign } from '../../../campaign/state/campaign';
import { randomToken } from '../../../match/randomToken';
import { booksNamed } from '../../../ruleset/books/library';
import { campaignRules, USUAL_BOOKS, usualCharter } from '../../../ruleset/campaignRules';
import { saveCampaign } from '../../../storage/campaigns';
import { campaignAddress } from '../context';

/** Puts a campaign in a new slot, and gives its id. */
export async function createCampaign(campaign: Campaign, id = randomToken()) {
  await saveCampaign(id, campaign).catch((error) => {
    throw new Error(`This browser would not store the campaign (${error.message || error.name}).`);
  });
  // Only a secure page can ask. The browser may say no, which the saves dialog tells of.
  void navigator.storage?.persist();
  return id;
}

/** The ready-made survivors, with the usual books and any that the address names. */
export async function launchQuickCampaign(query: URLSearchParams) {
  const charter = usualCharter();
  const books = [...USUAL_BOOKS, ...booksNamed(query.get('books') ?? '')];
  const campaign = found(await campaignRules(books), {
    name: 'The last of the Vipers',
    mode: query.has('gm') ? 'gm' : 'solo',
    seed: query.get('seed') || randomToken(),
    books,
    gangs: [charter],
  });
  location.replace(campaignAddress(await createCampaign(campaign)));
}
