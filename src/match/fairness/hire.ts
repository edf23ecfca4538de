import type { BattleRecord } from '../../replay/record';
import { employ, WHOLE_BATTLE_SECONDS } from '../workers/employ';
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
  const { ask, dismiss } = employ<Hand>({
    name: 'The simulator',
    start: () => new Worker(new URL('./fight.worker.ts', import.meta.url), { type: 'module' }),
    brief: (hand) => hand.brief(fight),
    patience: WHOLE_BATTLE_SECONDS,
  });
  dismissed.addEventListener('abort', dismiss);
  return { bout: (place) => ask((hand) => hand.bout(place)), record: (place) => ask((hand) => hand.record(place)) };
}
