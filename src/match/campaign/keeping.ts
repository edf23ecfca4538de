// A campaign's host on this browser's storage and a worker.
import { InputError } from '../../content/inputError';
import type { BattleRecord } from '../../replay/record';
import { campaignBattleId } from '../../storage/battleShelves';
import { loadBattle, saveBattle, summaryOf } from '../../storage/battles';
import { loadCampaign, saveCampaign } from '../../storage/campaigns';
import { LocalHost } from '../LocalHost';
import { randomToken } from '../randomToken';
import { type Employee, employ, WHOLE_BATTLE_SECONDS } from '../workers/employ';
import type { Keeping } from './CampaignHost';
import type { Referee } from './finishing.worker';

const IDLE_MS = 60_000;

let referee: Employee<Referee> | undefined;
let idling: ReturnType<typeof setTimeout> | undefined;

function dismissReferee() {
  referee?.dismiss();
  referee = undefined;
}

async function fightOut(record: BattleRecord) {
  clearTimeout(idling);
  referee ??= employ<Referee>({
    name: 'The computer player',
    start: () => new Worker(new URL('./finishing.worker.ts', import.meta.url), { type: 'module' }),
    patience: WHOLE_BATTLE_SECONDS,
  });
  const whole = await referee.ask<BattleRecord>((remote) => remote.finished(record));
  idling = setTimeout(dismissReferee, IDLE_MS);
  return whole;
}

export const storeBattle = (id: string, record: BattleRecord, revision = 1) =>
  saveBattle(summaryOf(id, revision, record), record);

/** Undefined if it has been lost, or cannot be read. */
export const battleIfKept = (id: string) =>
  LocalHost.open(id).then(
    (host) => host.wholeRecord(),
    (error) => {
      if (error instanceof InputError) return undefined;
      throw error;
    },
  );

export const keepingOf = (slot: string): Keeping => ({
  load: () => loadCampaign(slot),
  save: (campaign, last) => saveCampaign(slot, campaign, last),
  battle: battleIfKept,
  begin: (record) => LocalHost.adopt(record, campaignBattleId(slot, randomToken())),
  async keep(record, begun) {
    const id = begun ?? campaignBattleId(slot, randomToken());
    await storeBattle(id, record, begun ? (await loadBattle(id)).revision + 1 : 1);
    return id;
  },
  fightOut,
});
