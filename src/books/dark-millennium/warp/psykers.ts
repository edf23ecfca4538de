// Who is a psyker, what it must roll, and who may stop it.
import { bears, standingEnemiesOf, strideOf } from '../../../battle/queries/fighters';
import type { FighterId, Table, World } from '../../../battle/world';
import { type Threshold, totalOf } from '../../../rules/roll';
import { chanceToMeet } from '../../../rules/tests';
import { scoreTest } from '../characters/scores';

/** In the order of the book's D6 table. */
export const POWER_IDS = [
  'battle-lust',
  'doom-bolt',
  'blade-wind',
  'beam-of-slaanesh',
  'aura-of-decay',
  'pink-fire',
] as const;
export type PowerId = (typeof POWER_IDS)[number];

export const MAX_POWERS = 4;
export const POSSESSED = 'daemon-possessed';
export const SWALLOWED = 'lost-to-the-warp';
const DISPEL_NEED = 4;

/** Those that it has learnt, and those that it rolled. Their number is its level. */
export const powersOf = (world: World, id: FighterId) =>
  POWER_IDS.filter((power) => world.fighter[id].traits.includes(power) || bears(world, id, power));

/** A 2 always passes, and a 12 always fails. */
export function willTestOf(world: World, id: FighterId): Threshold {
  const test = scoreTest(world.fighter[id], 'wp');
  return { ...test, need: Math.min(11, Math.max(2, test.need)) };
}

/** The strongest enemy psyker who has its wits, and what it needs. A 1 always fails, and a 6 always succeeds. */
export function duelOf(table: Table, caster: FighterId) {
  const { world } = table;
  const levelOf = (id: FighterId) => powersOf(world, id).length;
  const [rival] = standingEnemiesOf(world, caster)
    .filter((id) => levelOf(id) && !bears(world, id, POSSESSED) && !strideOf(table, id).unable)
    .sort((a, b) => levelOf(b) - levelOf(a));
  if (rival === undefined) return;
  const edge = levelOf(rival) - levelOf(caster);
  const modifiers = edge ? [{ label: edge > 0 ? 'More powers' : 'Fewer powers', value: edge }] : [];
  const need = Math.min(6, Math.max(2, DISPEL_NEED - totalOf(modifiers)));
  const threshold: Threshold = { need, basis: { label: 'Dispel', value: DISPEL_NEED }, modifiers };
  return { rival, threshold };
}

export function chanceToCast(table: Table, caster: FighterId) {
  const duel = duelOf(table, caster);
  return chanceToMeet(willTestOf(table.world, caster), 2) * (duel ? 1 - chanceToMeet(duel.threshold, 1) : 1);
}
