import { isStanding } from '../../battle/queries/fighters';
import { routesOf } from '../../battle/queries/movement';
import { HUMAN } from '../../battle/setup';
import { type Table, USUAL_STRIDE } from '../../battle/world';
import { outlookFrom } from './outlook';

/** Cells that are near each other share most of their odds. */
const ONE_CELL_IN = 6;

/** Looks at some of the cells that a person's next fighter could reach, a step at a time, so that their odds are known when it acts. */
export function* rehearsalOf(table: Table) {
  const { world } = table;
  const { order, turn } = world;
  const next = [...order.slice(turn + 1), ...order.slice(0, turn)].find(
    (id) => world.controller[id] === HUMAN && isStanding(world, id) && world.carrier[id] === null,
  );
  if (next === undefined || world.deploying !== null) return;
  for (const [place, { cell }] of routesOf(world, next, USUAL_STRIDE.run).entries())
    if (place % ONE_CELL_IN === 0 && (cell === world.position[next] || !world.position.includes(cell)))
      yield outlookFrom(table, next, { cell, walking: true });
}
