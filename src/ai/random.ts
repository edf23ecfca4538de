// Picks a kind of action, then one action of that kind, both at random. It never leaves the battle by choice.
import seedrandom from 'seedrandom';
import { type Order, refusalOf } from '../battle/commands/handlers';
import { enemiesOf } from '../battle/queries/fighters';
import { meleeGripsOf } from '../battle/queries/fights';
import { allowanceOf, chargesAmong, jumpsOf, movesAmong, routesOf } from '../battle/queries/movement';
import { gunsOf } from '../battle/queries/shots';
import type { Activation, Table, World } from '../battle/world';

/** Its whims come from the position, never from the battle's dice, so a seed still gives one battle. */
export function whimsOf({ round, turn, order, position, activation }: World) {
  const next = seedrandom.alea(JSON.stringify([round, turn, order, position, activation]));
  return (count: number) => Math.floor(next() * count);
}

export function random(table: Table, activation: Activation): Order {
  const { world } = table;
  const { fighter } = activation;
  const whim = whimsOf(world);
  const { most } = allowanceOf(world, activation);
  const routes = routesOf(world, fighter, most);
  const enemies = enemiesOf(world, fighter);
  const guns = gunsOf(world, fighter);
  const grips = meleeGripsOf(world, fighter);
  const held = grips[whim(grips.length)];
  const kinds: (() => Order[])[] = [
    () => movesAmong(world, fighter, routes).map(({ cell }) => ({ type: 'move', fighter, to: cell })),
    () => jumpsOf(world, fighter, most).map(({ landing }) => ({ type: 'jump', fighter, to: landing })),
    () => enemies.flatMap((target) => guns.map((gun): Order => ({ type: 'shoot', fighter, target, ...gun }))),
    () => guns.map((gun) => ({ type: 'watch', fighter, ...gun })),
    () =>
      enemies.flatMap((target) =>
        chargesAmong(world, target, routes).map(
          ({ cell }): Order => ({ type: 'charge', fighter, target, to: cell, held }),
        ),
      ),
    () => enemies.map((target) => ({ type: 'fight', fighter, target, held })),
    () => enemies.map((target) => ({ type: 'finishOff', fighter, target })),
    () => [{ type: 'disengage', fighter }],
  ];
  while (kinds.length) {
    const orders = kinds.splice(whim(kinds.length), 1)[0]();
    while (orders.length) {
      const [order] = orders.splice(whim(orders.length), 1);
      if (!refusalOf(table, order)) return order;
    }
  }
  return { type: 'end', fighter };
}
