// An act is one command that an order comes to. Imagining it shows what the next part of the order would face.
import { abilityOf } from '../../battle/abilities/offered';
import { applyEvent } from '../../battle/applyEvent';
import type { Order } from '../../battle/commands/handlers';
import { activationOf } from '../../battle/commands/limits';
import type { DeedId } from '../../battle/events';
import { isStanding, strideOf } from '../../battle/queries/fighters';
import { stanceOf } from '../../battle/queries/guns';
import { cloneWorld, type FighterId, type Table } from '../../battle/world';
import type { Route } from '../../board/paths';

export interface Act {
  order: Order;
  /** Such as "Walk to F12". */
  text: string;
  route?: Route;
  /** The movement that it uses. */
  cost?: number;
  /** Its chance to hurt. */
  hurt?: number;
}

/** The ways to do something, best first, or the reason why there is none. Each is one or more acts. */
export type Ways = Iterable<Act[]> | string;

const LAST_DEEDS: readonly DeedId[] = ['board', 'escape', 'draw'];

/** The table as it would be if this fighter's activation began now. */
export function onTurnOf(table: Table, fighter: FighterId): Table {
  if (table.world.activation?.fighter === fighter) return table;
  const world = cloneWorld(table.world);
  world.movedIn[fighter] = 0;
  applyEvent(world, { type: 'activated', fighter, turn: world.turn });
  applyEvent(world, { type: 'paced', fighter, stride: strideOf(table, fighter) });
  return { ...table, world };
}

/** The table after an act that goes well, with no activation if that would end it. */
export function imagine(table: Table, { order, cost = 0 }: Act): Table {
  const world = cloneWorld(table.world);
  const { fighter } = order;
  const before = activationOf(world);
  if (order.type === 'move' || order.type === 'jump') {
    applyEvent(world, { type: 'moved', fighter, path: [order.to], cost, gait: 'walk' });
    const spent = before.spent + cost > before.stride.keeps || before.attacked || before.disengaged;
    if (spent || !isStanding(world, fighter)) world.activation = null;
  } else if (order.type === 'arm') applyEvent(world, { type: 'armed', fighter, held: [...order.held] });
  else if (order.type === 'disengage') world.activation = { ...before, disengaged: true };
  else if (order.type === 'ability') {
    const { takes } = abilityOf(table, order.ability);
    applyEvent(world, { type: 'abilityUsed', fighter, trait: order.ability, text: '', takes });
    const { spent, attacked } = activationOf(world);
    if (takes === 'activation' || (spent && attacked)) world.activation = null;
  } else if (
    ['shoot', 'shootAt', 'finishOff', 'treat'].includes(order.type) ||
    (order.type === 'deed' && !LAST_DEEDS.includes(order.deed))
  ) {
    const rooted = (order.type === 'shoot' || order.type === 'shootAt') && stanceOf(table, fighter, order.slot).roots;
    world.activation = before.spent || rooted ? null : { ...before, attacked: true };
  } else world.activation = null;
  return { ...table, world };
}
