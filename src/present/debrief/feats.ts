// What a fighter did for its scenario.
import type { BattleEvent } from '../../battle/events';
import type { FighterId, World } from '../../battle/world';
import { capitalised, counted, listed } from '../../content/words';

/** The weightiest first. */
const FEATS = {
  freed: () => 'opened the cage',
  banked: (count: number) => `got ${count > 1 ? `${count} loads of ` : ''}loot home`,
  wrecked: (count: number) => `wrecked ${counted(count, 'machine')}`,
  passed: (count: number) => `passed ${counted(count, 'checkpoint')}`,
  breached: () => 'breached the base',
  searched: (count: number) => `searched ${counted(count, 'cache')}`,
  drew: () => 'drew first',
};
export type Feat = keyof typeof FEATS;

const DONE: Partial<Record<World['props'][number]['kind'], Feat>> = {
  cage: 'freed',
  site: 'wrecked',
  cache: 'searched',
};
const OWN: Partial<Record<BattleEvent['type'], Feat>> = {
  checkpointPassed: 'passed',
  breached: 'breached',
  drew: 'drew',
};

export function featIn(event: BattleEvent, { props }: World): [FighterId, Feat] | undefined {
  const banked = event.type === 'propMoved' && event.how === 'banked';
  const feat = event.type === 'propDone' ? DONE[props[event.prop].kind] : banked ? 'banked' : OWN[event.type];
  if (feat && 'fighter' in event && event.fighter !== undefined) return [event.fighter, feat];
}

export const featsOf = ({ feats }: { feats: readonly Feat[] }) =>
  Object.entries(FEATS).flatMap(([feat, words]) => {
    const { length } = feats.filter((each) => each === feat);
    return length ? words(length) : [];
  });

/** A sentence, or nothing. */
export const featsTold = (deeds: { feats: readonly Feat[] }) =>
  deeds.feats.length ? `${capitalised(listed(featsOf(deeds)))}.` : '';

export const chiefFeat = (deeds: { feats: readonly Feat[] }) => featsOf(deeds).map(capitalised).at(0);
