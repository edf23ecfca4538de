import { expose } from 'comlink';
import { chooseCommand } from '../../ai/opponents';
import type { Order } from '../../battle/commands/handlers';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import type { FighterId, World } from '../../battle/world';
import { advise } from '../../coach/advise';
import { debriefAt } from '../../present/debrief';
import { type Outlook, outlookFrom, type Stand } from '../../present/guide/outlook';
import { proposalsOf } from '../../present/guide/prospects';
import { rehearsalOf } from '../../present/guide/rehearsal';
import { remember } from '../../present/remember';
import type { Result } from '../../present/result';
import { laidTable, tableKeeper } from './tableKeeper';

/** A batch is cut short after this long, so that what the player points at meanwhile has not long to wait. */
const BATCH_MS = 12;

const rehearsals = new WeakMap<World, Iterator<unknown>>();

const guide = {
  ...tableKeeper,
  /** Answered once the worker has loaded, with the battle's books. */
  open: async () => void (await laidTable()),
  proposals: async () => proposalsOf(await laidTable()),
  /** For the first of the stands, and as many more as there is time for. */
  async outlooks(fighter: FighterId, stands: Stand[]) {
    const table = await laidTable();
    const outlooks: Outlook[] = [];
    const end = performance.now() + BATCH_MS;
    for (const stand of stands) {
      outlooks.push(outlookFrom(table, fighter, stand));
      if (performance.now() > end) break;
    }
    return outlooks;
  },
  /** Says whether there is more of it to do. */
  async rehearse() {
    const table = await laidTable();
    const steps = remember(rehearsals, table.world, () => rehearsalOf(table));
    const end = performance.now() + BATCH_MS;
    while (performance.now() < end) if (steps.next().done) return false;
    return true;
  },
  debrief: async (setup: Setup, events: BattleEvent[], result: Result) =>
    debriefAt(await laidTable(), setup, events, result),
  advise: async (ai: string) => advise(await laidTable(), (table) => chooseCommand(ai, table, null) as Order),
};
export type Guide = typeof guide;

expose(guide);
