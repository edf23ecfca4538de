import type { World } from '../battle/world';
import { InputError, within } from '../content/inputError';
import { parse } from '../content/parse';
import { hasDice } from '../replay/branch';
import { type BattleRecord, recordSchema } from '../replay/record';
import { withBooksLoaded } from '../ruleset/books/library';
import { type BattleSummary, CAMPAIGNS, campaignBattleId, database } from './battleShelves';

export { type BattleSummary, campaignBattleId, campaignOf, listBattles } from './battleShelves';

export function summaryOf(id: string, revision: number, record: BattleRecord, { round, result }: World): BattleSummary {
  const { sides, level, scenario, terms } = record.setup;
  return {
    id,
    revision,
    savedAt: Date.now(),
    name: record.name,
    sides: sides.map(({ name }) => name),
    colours: sides.map(({ livery }) => livery.base),
    level: level.name,
    scenario: scenario?.name,
    books: terms.books,
    round,
    over: Boolean(result),
    watchOnly: !hasDice(record),
    fingerprint: `${record.entries.length} ${record.seed}`,
    seenBy: sides.find(({ team }) => team === record.copyFor)?.name,
  };
}

/** Another tab has saved this battle since this one read it. */
export class Overtaken extends Error {}

export const saveBattle = (summary: BattleSummary, record: BattleRecord) => store(summary, record);

async function store(summary: BattleSummary, record: unknown) {
  const transaction = (await database()).transaction(['summaries', 'records'], 'readwrite');
  const stored = await transaction.objectStore('summaries').get(summary.id);
  if (stored && stored.revision >= summary.revision) throw new Overtaken('This battle has moved on in another tab.');
  await Promise.all([
    transaction.objectStore('summaries').put(summary),
    transaction.objectStore('records').put(record, summary.id),
    transaction.done,
  ]);
}

async function read(id: string) {
  const transaction = (await database()).transaction(['summaries', 'records']);
  const [summary, record] = await Promise.all([
    transaction.objectStore('summaries').get(id),
    transaction.objectStore('records').get(id),
  ]);
  if (!summary)
    throw new InputError('There is no such battle in this browser. Battles are saved only where they were played.');
  return {
    record: await withBooksLoaded(within('The saved battle cannot be read', () => parse(recordSchema, record))),
    summary,
  };
}

export async function loadBattle(id: string) {
  const { record, summary } = await read(id);
  return { record, revision: summary.revision };
}

/** Changes the name or the notes of a battle as it is stored now, and leaves its place in the list. */
export async function amendBattle(
  id: string,
  change: (record: BattleRecord) => Partial<Pick<BattleRecord, 'name' | 'notes'>>,
) {
  const { record, summary } = await read(id);
  const amended = { ...record, ...change(record) };
  await store({ ...summary, name: amended.name, revision: summary.revision + 1 }, amended);
  return amended;
}

/** Gives the way to undo it. The record is not parsed, so a battle that cannot be read can still be deleted. */
export async function deleteBattle(id: string) {
  const transaction = (await database()).transaction(['summaries', 'records'], 'readwrite');
  const [summaries, records] = [transaction.objectStore('summaries'), transaction.objectStore('records')];
  const [summary, record] = await Promise.all([
    summaries.get(id),
    records.get(id),
    summaries.delete(id),
    records.delete(id),
    transaction.done,
  ]);
  return async function restore() {
    try {
      if (summary) await store(summary, record);
    } catch (error) {
      // A tab that had it open has saved it again, further on.
      if (!(error instanceof Overtaken)) throw error;
    }
  };
}

const battlesOf = (slot: string) => IDBKeyRange.bound(campaignBattleId(slot, ''), campaignBattleId(slot, CAMPAIGNS));

export const battleIdsOf = async (slot: string) => (await database()).getAllKeys('summaries', battlesOf(slot));

export async function deleteBattlesOf(slot: string) {
  const transaction = (await database()).transaction(['summaries', 'records'], 'readwrite');
  await Promise.all([
    transaction.objectStore('summaries').delete(battlesOf(slot)),
    transaction.objectStore('records').delete(battlesOf(slot)),
    transaction.done,
  ]);
}

/** Nothing is copied if there is no such battle. */
export async function copyBattle(from: string, to: string) {
  const db = await database();
  const [summary, record] = await Promise.all([db.get('summaries', from), db.get('records', from)]);
  if (summary) await store({ ...summary, id: to }, record);
}
