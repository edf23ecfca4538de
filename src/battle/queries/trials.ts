import { distance } from '../../board/terrain';
import { planTest } from '../../rules/attack/planTest';
import type { Trial } from '../hooks';
import type { FighterId, Table } from '../world';
import { combatantOf, contextOf, isEngaged, standingEnemiesOf, strideOf, traitsOf } from './fighters';
import { leadershipTestOf } from './morale';
import { lineBetween } from './sight';

/** The nearest standing enemy in sight of a fighter who is free to go for it. */
export function quarryOf(table: Table, id: FighterId): FighterId | undefined {
  const { world } = table;
  if (isEngaged(world, id) || strideOf(table, id).unable) return;
  const range = (enemy: FighterId) => distance(world.terrain, world.position[id], world.position[enemy]);
  return standingEnemiesOf(world, id)
    .filter((enemy) => lineBetween(table, id, enemy))
    .sort((a, b) => range(a) - range(b))[0];
}

function rollFor(table: Table, id: FighterId, { test }: Trial) {
  if (!test) return;
  if ('need' in test) return { dice: 1, threshold: test };
  if (test.stat === 'ld') return { dice: 2, threshold: leadershipTestOf(table, id, test.against).threshold };
  return { dice: 1, threshold: planTest(contextOf(table), combatantOf(table.world, id), test.stat, test.against) };
}

/** Those from marks come first, since a fighter who is held fast has no mood to test. */
export function trialsOf(table: Table, id: FighterId, when: 'activate' | 'endRound') {
  return traitsOf(table, id)
    .reverse()
    .flatMap((hooks) => hooks[when]?.(combatantOf(table.world, id), contextOf(table)) ?? [])
    .filter(({ needsQuarry }) => !needsQuarry || quarryOf(table, id) !== undefined)
    .map((trial) => ({ ...trial, roll: rollFor(table, id, trial) }));
}
