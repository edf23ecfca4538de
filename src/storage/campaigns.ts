// Campaigns in their slots. A save is one transaction, so one that fails leaves the last as it was.
import { type Campaign, campaignSchema, weekdayOf, weekOf } from '../campaign/state/campaign';
import { InputError, within } from '../content/inputError';
import { parse } from '../content/parse';
import { deleteBattlesOf, Overtaken } from './battles';
import { changedPages, joined, LISTS, stateOf } from './campaignPages';
import { type Slot, shelves } from './campaignShelves';
import { unreachable } from './database';
import { pack, unpack } from './packing';

const STORES = ['slots', 'states', 'pages', 'weeks'] as const;

/** What a slot held when this page last read or wrote it. */
export interface Saved {
  campaign: Campaign;
  slot: Slot;
}

/** An array sorts after any other key. */
const under = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);

/** Throws `Overtaken`, with nothing written, if another tab has saved since `last`. */
export async function saveCampaign(id: string, campaign: Campaign, last?: Saved): Promise<Saved> {
  const [state, week] = [stateOf(campaign), weekOf(campaign)];
  const begins = last ? week > last.slot.week : weekdayOf(campaign) === 0;
  const opening = begins ? await pack(state) : undefined;
  const transaction = (await shelves()).transaction(STORES, 'readwrite');
  async function write() {
    const stored = await transaction.objectStore('slots').get(id);
    if (stored && stored.revision !== last?.slot.revision) throw new Overtaken();
    const slot: Slot = {
      id,
      revision: (last?.slot.revision ?? 0) + 1,
      savedAt: Date.now(),
      name: campaign.name,
      week,
      over: Boolean(campaign.ending && !campaign.ending.playsOn),
      remindedIn: Math.min(week, stored?.remindedIn ?? week),
    };
    const weeks = transaction.objectStore('weeks');
    await transaction.objectStore('slots').put(slot);
    await transaction.objectStore('states').put(state, id);
    // If the slot has been cleared away meanwhile, all of it is written again.
    for (const list of LISTS)
      for (const { number, page } of changedPages(campaign[list], (stored && last?.campaign[list]) ?? []))
        await transaction.objectStore('pages').put(page, [id, list, number]);
    if (stored && week < stored.week) await weeks.delete(IDBKeyRange.bound([id, week + 1], [id, []]));
    if (opening) await weeks.put(opening, [id, week]);
    return { campaign, slot };
  }
  // A request that throws before it is made does not end the transaction.
  const writing = write().catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [written, committed] = await Promise.allSettled([writing, transaction.done]);
  if (written.status === 'rejected') throw transaction.error ?? written.reason;
  if (committed.status === 'rejected') throw committed.reason;
  return written.value;
}

function checked(data: unknown, slot: Slot | undefined): Saved {
  if (!slot)
    throw new InputError(
      'There is no such campaign in this browser. Campaigns are saved only where they were played, unless they are exported.',
    );
  const campaign = within('The saved campaign cannot be read', () => parse(campaignSchema, data));
  return { campaign: { ...campaign, name: slot.name }, slot };
}

/** As it stands, or as a week began. */
export async function loadCampaign(id: string, week?: number) {
  const transaction = (await shelves().catch(unreachable)).transaction(STORES);
  const [slot, state, pages] = await Promise.all([
    transaction.objectStore('slots').get(id),
    week ? transaction.objectStore('weeks').get([id, week]) : transaction.objectStore('states').get(id),
    Promise.all(LISTS.map((list) => transaction.objectStore('pages').getAll(under(id, list)))),
  ]);
  return checked(joined(week ? await unpack(String(state), Infinity) : state, pages), slot);
}

/** Without its history, for a list of campaigns. */
export const glanceAt = async (slot: Slot) =>
  checked(
    joined(
      await (await shelves()).get('states', slot.id),
      LISTS.map(() => []),
    ),
    slot,
  ).campaign;

export const keptWeeks = async (id: string) =>
  (await (await shelves()).getAllKeys('weeks', under(id))).map(([, week]) => week);

/** Gives a slot another's earlier weeks, whose history it shares. */
export async function copyWeeks(from: string, to: string, before: number) {
  const { store, done } = (await shelves()).transaction('weeks', 'readwrite');
  const earlier = IDBKeyRange.bound([from], [from, before], false, true);
  const [keys, states] = await Promise.all([store.getAllKeys(earlier), store.getAll(earlier)]);
  await Promise.all([...keys.map(([, week], place) => store.put(states[place], [to, week])), done]);
}

/** For good, with its battles. */
export async function purgeCampaign(id: string) {
  await deleteBattlesOf(id);
  const transaction = (await shelves()).transaction(STORES, 'readwrite');
  await Promise.all([
    ...(['slots', 'states'] as const).map((name) => transaction.objectStore(name).delete(id)),
    ...(['pages', 'weeks'] as const).map((name) => transaction.objectStore(name).delete(under(id))),
    transaction.done,
  ]);
}
