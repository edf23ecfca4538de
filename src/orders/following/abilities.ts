// The ways to use an ability, each with the walk that it may need.
import { abilityOf } from '../../battle/abilities/offered';
import { activationOf } from '../../battle/commands/limits';
import { isOnBoard, nameOf } from '../../battle/queries/fighters';
import { armAt } from '../../battle/queries/guns';
import { lineBetween } from '../../battle/queries/sight';
import type { Table } from '../../battle/world';
import { abilityWaysOf } from '../../present/guide/abilityWays';
import { qualityOf } from '../../present/qualities';
import type { Deed } from '../order';
import type { Ways } from './act';
import { moveAlong, movesOpen } from './moves';
import { absenceOf } from './targets';

/** Of those that fit the order, the one that is worth most comes first. */
export function waysToInvoke(table: Table, { ability = '', target, cell, slots }: Deed): Ways {
  const { world } = table;
  const { fighter } = activationOf(world);
  if (typeof target === 'number' && !isOnBoard(world, target)) return absenceOf(world, target);
  const named = cell ?? (typeof target === 'number' ? world.position[target] : undefined);
  const hosts = slots?.map((slot) => armAt(world, fighter, slot).host);
  const ways = abilityWaysOf(table, fighter, movesOpen(table, 'walk')).filter(
    ({ order: { ability: id, at, slot } }) =>
      id === ability &&
      (named ?? at) === at &&
      (slot === undefined || !hosts || hosts.includes(armAt(world, fighter, slot).host)),
  );
  const open = ways
    .filter(({ refusal }) => !refusal)
    .map((way) => ({ ...way, score: abilityOf(table, ability).worth(table, way.order) }))
    .sort((a, b) => b.score - a.score);
  if (open.length)
    return open.map(({ order, title, route }) => [...(route ? [moveAlong(table, route)] : []), { order, text: title }]);
  if (!ways.length && typeof target === 'number' && target !== fighter && !lineBetween(table, fighter, target))
    return `${nameOf(world, fighter)} cannot see ${nameOf(world, target)}.`;
  const where = named === undefined ? 'just now' : 'there';
  return ways[0]?.refusal ?? `${nameOf(world, fighter)} cannot use ${qualityOf(ability).name} ${where}.`;
}
