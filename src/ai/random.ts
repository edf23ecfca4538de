// Picks a kind of action, then one action of that kind, both at random. It never leaves the battle by choice.

import seedrandom from 'seedrandom';
import { abilityOrdersOf } from '../battle/abilities/offered';
import { deedsOpenTo } from '../battle/commands/deeds';
import { type Order, refusalOf } from '../battle/commands/handlers';
import { enemiesOf } from '../battle/queries/fighters';
import { meleeStylesOf } from '../battle/queries/fights';
import { gunsOf, templatesOf } from '../battle/queries/guns';
import { jumpsOf } from '../battle/queries/jumps';
import { allowanceOf, chargesAmong, movesAmong, routesOf } from '../battle/queries/movement';
import type { Activation, Table, World } from '../battle/world';
import { aimPointsOf } from './options/bursts';
import { patientsOf } from './options/options';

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
  const styles = meleeStylesOf(table, fighter);
  const style = styles[whim(styles.length)];
  const kinds: (() => Order[])[] = [
    () => movesAmong(world, fighter, routes).map(({ cell }) => ({ type: 'move', fighter, to: cell })),
    () => jumpsOf(table, activation).map(({ landing }) => ({ type: 'jump', fighter, to: landing })),
    () => enemies.flatMap((target) => guns.map((gun): Order => ({ type: 'shoot', fighter, target, ...gun }))),
    () =>
      enemies.flatMap((target) =>
        guns.flatMap((gun) =>
          (gun.mode === 'sustained' ? enemies : []).map(
            (other): Order => ({ type: 'shoot', fighter, target, ...gun, others: [other] }),
          ),
        ),
      ),
    () =>
      templatesOf(world, fighter).flatMap((slot) =>
        aimPointsOf(world, fighter, slot).map((at): Order => ({ type: 'shootAt', fighter, slot, at })),
      ),
    () => patientsOf(table, fighter).map(({ target }) => ({ type: 'treat', fighter, target })),
    () => guns.map((gun) => ({ type: 'watch', fighter, ...gun })),
    () =>
      enemies.flatMap((target) =>
        chargesAmong(world, target, routes).map(
          ({ cell }): Order => ({ type: 'charge', fighter, target, to: cell, ...style }),
        ),
      ),
    () => enemies.map((target) => ({ type: 'fight', fighter, target, ...style })),
    () => enemies.map((target) => ({ type: 'finishOff', fighter, target })),
    () => [{ type: 'disengage', fighter }],
    ...(world.scenario || world.fighter.some(({ nature }) => nature) ? [() => deedsOpenTo(table, fighter)] : []),
    ...(world.terms.rules ? [() => abilityOrdersOf(table, fighter)] : []),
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
