// Each ability says what it is worth, in the same units as an attack.
import { abilityOf, abilityOrdersOf } from '../../battle/abilities/offered';
import { whyNotInvoke, whyNotUse } from '../../battle/commands/abilities';
import type { Cost } from '../../battle/events';
import type { FighterId, Table } from '../../battle/world';
import { cellsInContact } from '../../board/contact';
import type { Cell } from '../../board/terrain';
import type { Option } from './options';

export const abilityOptions = (table: Table, fighter: FighterId): (Option & { takes: Cost })[] =>
  abilityOrdersOf(table, fighter).flatMap((order) => {
    const { takes, worth } = abilityOf(table, order.ability);
    const score = whyNotUse(table, order) ? 0 : worth(table, order);
    return score > 0 ? { order, score, takes } : [];
  });

/** The best ability that needs a touch, after walking to a cell. */
export function touchGainsFor(table: Table, fighter: FighterId): ((cell: Cell) => number) | undefined {
  const gains = new Map<Cell, number>();
  for (const order of abilityOrdersOf(table, fighter)) {
    const { touch, takes, check, worth } = abilityOf(table, order.ability);
    if (!touch || takes !== 'attack' || whyNotInvoke(table, order) || check?.(table, order)) continue;
    const gain = worth(table, order);
    for (const cell of cellsInContact(table.world.terrain, order.at))
      if (gain > (gains.get(cell) ?? 0)) gains.set(cell, gain);
  }
  return gains.size ? (cell) => gains.get(cell) ?? 0 : undefined;
}
