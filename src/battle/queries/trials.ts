import { distance } from '../../board/terrain';
import { leadershipTest } from '../../rules/tests';
import type { Trial } from '../hooks';
import type { FighterId, Table } from '../world';
import {
  combatantOf,
  contextOf,
  currentStats,
  fightersWhere,
  inContact,
  isEngaged,
  isStanding,
  nameOf,
  standingEnemiesOf,
  strideOf,
  teamOf,
  testFor,
  traitsOf,
} from './fighters';
import { leadershipTestOf } from './morale';
import { lineBetween } from './sight';

/** Of two as near, the earlier. */
export function nearestInSight(table: Table, id: FighterId, among: readonly FighterId[]): FighterId | undefined {
  const { terrain, position } = table.world;
  const range = (other: FighterId) => distance(terrain, position[id], position[other]);
  return among.filter((other) => lineBetween(table, id, other)).sort((a, b) => range(a) - range(b))[0];
}

/** The nearest standing enemy in sight of a fighter who is free to go for it. */
export function quarryOf(table: Table, id: FighterId): FighterId | undefined {
  const { world } = table;
  if (isEngaged(world, id) || strideOf(table, id).unable) return;
  return nearestInSight(table, id, standingEnemiesOf(world, id));
}

function aidedTestOf(table: Table, id: FighterId) {
  const { world } = table;
  const helpers = fightersWhere(
    world,
    (other) => teamOf(world, other) === teamOf(world, id) && isStanding(world, other) && inContact(world, id, other),
  ).map((friend) => ({ label: `${nameOf(world, friend)} helps`, value: currentStats(table, friend).s }));
  return leadershipTest('Strength', currentStats(table, id).s, helpers.sort((a, b) => b.value - a.value).slice(0, 1));
}

function rollFor(table: Table, id: FighterId, { test, aided }: Trial) {
  if (aided) return { dice: 2, threshold: aidedTestOf(table, id) };
  if (!test) return;
  if ('need' in test) return { dice: 1, threshold: test };
  if (test.stat === 'ld') return { dice: 2, threshold: leadershipTestOf(table, id, test.against).threshold };
  return { dice: 1, threshold: testFor(table, id, test.stat, test.against) };
}

/** Those from marks come first, since a fighter who is held fast has no mood to test. */
export function trialsOf(table: Table, id: FighterId, when: 'activate' | 'endRound') {
  const trying = traitsOf(table, id, [], when).filter((hooks) => hooks[when]);
  if (!trying.length) return [];
  return trying
    .reverse()
    .flatMap((hooks) => hooks[when]?.(combatantOf(table.world, id), contextOf(table)) ?? [])
    .filter(({ needsQuarry }) => !needsQuarry || quarryOf(table, id) !== undefined)
    .map((trial) => ({ roll: rollFor(table, id, trial), ...trial }));
}
