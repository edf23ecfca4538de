// The yardstick: takes its best attack if it has one, else runs at the nearest enemy, and ignores cover.

import type { Order } from '../battle/commands/handlers';
import { enemiesOf, isEngaged, isStanding } from '../battle/queries/fighters';
import { allowanceOf, movesAmong, routesOf } from '../battle/queries/movement';
import type { Activation, Table } from '../battle/world';
import { walkingCosts } from '../board/paths';
import type { Cell } from '../board/terrain';
import { best } from './best';
import { burstOptions } from './options/bursts';
import { chargeOptions, crossfireOptions, fightOptions, finishOptions, shotOptions } from './options/options';
import { staysAboard } from './riding';

export function rush(table: Table, activation: Activation): Order {
  const { world } = table;
  const { fighter } = activation;
  const routes = staysAboard(world, fighter) ? [] : routesOf(world, fighter, allowanceOf(world, activation).most);
  if (isStanding(world, fighter) && !activation.attacked && !activation.disengaged) {
    const attack = best([
      ...fightOptions(table, fighter),
      ...finishOptions(table, fighter),
      ...(isEngaged(world, fighter) ? crossfireOptions : shotOptions)(table, fighter),
      ...burstOptions(table, fighter),
      ...chargeOptions(table, fighter, routes),
    ]);
    if (attack) return attack.order;
  }
  const fields = enemiesOf(world, fighter).map((enemy) => walkingCosts(world.terrain, world.position[enemy]));
  const closeness = (cell: Cell) => -Math.min(...fields.map((costs) => costs[cell]));
  const nearest = best(movesAmong(world, fighter, routes).map(({ cell }) => ({ cell, score: closeness(cell) })));
  if (nearest && nearest.score > closeness(world.position[fighter])) return { type: 'move', fighter, to: nearest.cell };
  return { type: 'end', fighter };
}
