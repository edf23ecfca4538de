import type { BattleRecord } from '../../replay/record';
import { employ } from '../employ';
import type { Bout } from './bout';
import type { Fight } from './fight';
import type { Hand } from './fight.worker';

export interface Hired {
  bout(place: number): Promise<Bout>;
  record(place: number): Promise<BattleRecord>;
}

/** One is left for the page. */
export const spareCores = () => Math.max(1, navigator.hardwareConcurrency - 1);

/** A worker that plays a fight. `dismissed` ends it even in mid-battle, and what it was asked is never answered. */
export function hire(fight: Fight, dismissed: AbortSignal): Hired {
  const worker = new Worker(new URL('./fight.worker.ts', import.meta.url), { type: 'module' });
  const { remote: hand, reply, dismiss } = employ<Hand>(worker, 'The simulator stopped working.');
  dismissed.addEventListener('abort', dismiss);
  const briefed = hand.brief(fight);
  const ask = <Answer>(question: () => Promise<Answer>) => reply(briefed.then(question));
  return { bout: (place) => ask(() => hand.bout(place)), record: (place) => ask(() => hand.record(place)) };
}
