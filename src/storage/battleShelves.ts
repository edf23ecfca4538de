// The battles' database. The title screen reads it, so this knows nothing of the rules.
import type { DBSchema } from 'idb';
import { databaseOn } from './database';

/** What a list of battles shows, kept apart so that listing reads no records. */
export interface BattleSummary {
  id: string;
  /** Goes up with each save. */
  revision: number;
  savedAt: number;
  /** Tells the host that saved it from any other. */
  savedBy?: string;
  /** When its name or its notes were last changed, which is no new revision. */
  amendedAt?: number;
  /** Empty or absent until somebody names it. */
  name?: string;
  sides: string[];
  level: string;
  /** Absent for a skirmish. */
  scenario?: string;
  /** The ids of its optional books. */
  books?: string[];
  round: number;
  over: boolean;
  /** A copy that was made for the players, with no seed to go on from. */
  watchOnly?: boolean;
  /** Whose copy it is, if it is one side's. */
  seenBy?: string;
  /** By side. */
  colours?: string[];
  /** Battles that differ in this are different, so an import need not read them. */
  fingerprint?: string;
}

interface Shelves extends DBSchema {
  summaries: { key: string; value: BattleSummary };
  records: { key: string; value: unknown };
}

export const database = databaseOn<Shelves>('hive-ulysses', (db) => {
  db.createObjectStore('summaries', { keyPath: 'id' });
  db.createObjectStore('records');
});

/** A campaign's battle has its slot in its id, after a mark that sorts last, so the library never reads past them. */
export const CAMPAIGNS = '~';

export const campaignBattleId = (slot: string, token: string) => `${CAMPAIGNS}${slot}-${token}`;

/** The slot of the campaign that a battle belongs to. */
export const campaignOf = (battle = '') => (battle.startsWith(CAMPAIGNS) ? battle.slice(1).split('-')[0] : undefined);

/** Latest first, and none of a campaign's. */
export const listBattles = async () =>
  (await (await database()).getAll('summaries', IDBKeyRange.upperBound(CAMPAIGNS))).sort(
    (a, b) => b.savedAt - a.savedAt,
  );
