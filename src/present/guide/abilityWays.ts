// Each use of an ability that the active fighter has, from where it stands or after a walk.
import { abilityOf, abilityOrdersOf } from '../../battle/abilities/offered';
import { whyNotInvoke, whyNotUse } from '../../battle/commands/abilities';
import type { CommandOf, Refusal } from '../../battle/commands/command';
import type { FighterId, Table } from '../../battle/world';
import { cellName } from '../../board/cellNames';
import type { Route } from '../../board/paths';
import { walkTo } from './uses';

export interface AbilityWay {
  /** No two have the same. */
  label: string;
  title: string;
  /** Others have its title, and are told from it only by the cell that is picked on the board. */
  placed: boolean;
  order: CommandOf<'ability'>;
  /** The walk that comes first. */
  route?: Route;
  refusal: Refusal;
}

export function abilityWaysOf(table: Table, fighter: FighterId, walks: readonly Route[]): AbilityWay[] {
  const ways = abilityOrdersOf(table, fighter).map((order) => {
    const { touch, words } = abilityOf(table, order.ability);
    const refusal = whyNotUse(table, order);
    const route =
      refusal && touch && !whyNotInvoke(table, order)
        ? walkTo(table, walks, fighter, order.at, (there) => !whyNotUse(there, order))
        : undefined;
    return { title: words(table, order).title, order, route, refusal: route ? undefined : refusal };
  });
  return ways.map((way) => {
    const twins = ways.filter(({ title }) => title === way.title);
    const apart = twins.filter(({ order }) => order.at === way.order.at).length === 1;
    const mark = apart ? cellName(table.world.terrain, way.order.at) : twins.indexOf(way) + 1;
    return { ...way, placed: apart && twins.length > 1, label: twins.length > 1 ? `${way.title}, ${mark}` : way.title };
  });
}
