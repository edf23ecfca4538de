import { worldAfter } from '../battle/applyEvent';
import { InputError, within } from '../content/inputError';
import { parse } from '../content/parse';
import { Mishap } from '../mishaps/Mishap';
import { hasDice } from '../replay/branch';
import { type BattleRecord, cutTo, eventsOf, recordSchema } from '../replay/record';
import { withBooksLoaded } from '../ruleset/books/library';
import { battleFiles, battleNameOf } from './battleFiles';
import { type BattleSummary, CAMPAIGNS, campaignBattleId, campaignOf, database, listBattles } from './battleShelves';
import { unreachable } from './database';
import { Holding, tellOfCopy } from './Holding';
import { announce, listenTo } from './tabs';

/** The world is the one where the record stops, for a caller that has it already. */
export function summaryOf(
  id: string,
  revision: number,
  record: BattleRecord,
  { round, result } = worldAfter(record.setup, eventsOf(record.entries)),
): BattleSummary {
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

export class Overtaken extends Mishap {
  constructor() {
    super('Open in another tab', 'This battle has moved to another tab. Nothing is lost.', 'Take over here');
  }
}

interface Stored<Record = BattleRecord> {
  summary: BattleSummary;
  record: Record;
}

const CHANNEL = 'hive-ulysses-battles';

/** Stops whatever other host has the battle. */
export const claimBattle = (id: string, host: string | undefined) => announce(CHANNEL, { id, host });

/** Gives the way to stop listening. */
export const watchRivals = (id: string, host: string, onClaim: () => void) =>
  listenTo<{ id: string; host?: string }>(CHANNEL, (claim) => claim.id === id && claim.host !== host && onClaim());

const holding: Holding<Stored> = new Holding('battle', {
  nameOf: ({ record }) => battleNameOf(record),
  filesOf: ({ record }) => battleFiles(record),
  save: (held) => keepBattle(held, true),
});

export const isUnsaved = holding.isRefused;

/** One transaction. `revise` is shown what is there, and gives what is to take its place. */
async function write<Written extends Stored<unknown>>(
  id: string,
  revise: (there: BattleSummary | undefined, readRecord: () => Promise<unknown>) => Promise<Written>,
) {
  const transaction = (await database()).transaction(['summaries', 'records'], 'readwrite');
  const [summaries, records] = [transaction.objectStore('summaries'), transaction.objectStore('records')];
  async function put() {
    const next = await revise(await summaries.get(id), () => records.get(id));
    // The record goes first, so that if it throws, no summary stands for it.
    await Promise.all([records.put(next.record, id), summaries.put(next.summary)]);
    return next;
  }
  const [written] = await Promise.all([put(), transaction.done]).catch((error) => {
    throw transaction.error ?? error;
  });
  return written;
}

async function store(summary: BattleSummary, record: unknown) {
  await write(summary.id, async (there) => {
    if (there && there.revision >= summary.revision) throw new Overtaken();
    return { summary, record };
  });
  holding.release(summary.id);
}

/** Throws if the browser refuses. */
export const saveBattle = (summary: BattleSummary, record: BattleRecord) => store(summary, record);

/** A host follows its own saves whatever their revision, and takes up a name or notes that were given meanwhile. */
const storeOnward = ({ summary, record }: Stored) =>
  write(summary.id, async (there, readRecord): Promise<Stored> => {
    if (!there) return { summary, record };
    const isOurs = summary.savedBy !== undefined && there.savedBy === summary.savedBy;
    if (there.revision >= summary.revision && !isOurs) throw new Overtaken();
    const onward = { ...summary, revision: Math.max(summary.revision, there.revision + 1) };
    if ((there.amendedAt ?? 0) <= (summary.amendedAt ?? 0)) return { summary: onward, record };
    const { name, notes } = (await readRecord()) as BattleRecord;
    return {
      summary: { ...onward, name, amendedAt: there.amendedAt },
      record: cutTo({ ...record, name, notes }, record.entries.length),
    };
  });

/**
 * Gives the battle as it was stored, or nothing if the browser refused and it is held instead.
 * If it is overtaken while `isOnlyHere`, it is kept as a battle of its own.
 */
export async function keepBattle(battle: Stored, isOnlyHere = isUnsaved(battle.summary.id)) {
  const { id, savedAt, savedBy } = battle.summary;
  const isLatest = () => holding.get(id) === battle;
  holding.hold(id, battle);
  let stored: Stored;
  try {
    stored = await storeOnward(battle);
  } catch (error) {
    if (!(error instanceof Overtaken)) return void (isLatest() && holding.refuse(id, battle, error));
    holding.release(id);
    if (isOnlyHere) {
      await keepBattle({ ...battle, summary: { ...battle.summary, id: `${id.replace(CAMPAIGNS, '')}-${savedAt}` } });
      tellOfCopy('battle', battleNameOf(battle.record));
    }
    throw error;
  }
  if (isLatest()) holding.release(id);
  claimBattle(id, savedBy);
  return stored;
}

async function read(id: string): Promise<Stored> {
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

/** `revision` is the stored one that it follows from. `savedBy` is given if this page holds it, unsaved. */
export async function loadBattle(id: string) {
  await holding.saveAgain(id);
  const held = holding.get(id);
  const { record, summary } = held ?? (await read(id).catch(unreachable));
  return {
    record: await withBooksLoaded(record),
    revision: summary.revision - (held ? 1 : 0),
    amendedAt: summary.amendedAt,
    savedBy: held?.summary.savedBy,
  };
}

/** Changes the name or the notes of a battle as it is stored now, and leaves its place in the list. */
export async function amendBattle(
  id: string,
  change: (record: BattleRecord) => Partial<Pick<BattleRecord, 'name' | 'notes'>>,
): Promise<BattleRecord> {
  await holding.saveAgain(id);
  const held = holding.get(id);
  const before = held ?? (await read(id));
  const record = { ...before.record, ...change(before.record) };
  const summary = { ...before.summary, name: record.name, amendedAt: Date.now() };
  if (held) return (await keepBattle({ summary, record }))?.record ?? record;
  try {
    await write(id, async (there) => {
      if (there?.revision !== summary.revision || there.amendedAt !== before.summary.amendedAt) throw new Overtaken();
      return { summary, record };
    });
  } catch (error) {
    if (error instanceof Overtaken) return amendBattle(id, change);
    holding.refuse(id, { summary: { ...summary, revision: summary.revision + 1, savedBy: undefined }, record }, error);
  }
  return record;
}

/** Latest first, with those that this page holds, and none of a campaign's. */
export async function libraryOfBattles() {
  const held = holding.values.map(({ summary }) => summary).filter(({ id }) => !campaignOf(id));
  const stored = await listBattles().catch((error) => {
    if (held.length) return [];
    throw error;
  });
  return [...held, ...stored.filter(({ id }) => !held.some((other) => other.id === id))].sort(
    (a, b) => b.savedAt - a.savedAt,
  );
}

/** Gives the way to undo it. */
export async function deleteBattle(id: string) {
  const held = holding.get(id);
  if (!held) return deleteStored(id);
  holding.release(id);
  // Where storage is denied, there is nothing in it to delete.
  await deleteStored(id).catch(() => {});
  return async () => void (await keepBattle(held));
}

/** The record is not parsed, so a battle that cannot be read can still be deleted. */
async function deleteStored(id: string) {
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

export async function deleteBattlesOf(slot: string) {
  for (const id of holding.ids) if (campaignOf(id) === slot) holding.release(id);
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
