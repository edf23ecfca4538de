import type { Order } from '../../../battle/commands/handlers';
import { chargeReachOf, routesOf } from '../../../battle/queries/movement';
import type { FighterId, Table } from '../../../battle/world';
import { canonical } from '../../../replay/canonical';
import { proposalsAgainst } from './proposals';

/** The HUD's proposal of this very attack. */
export function proposalFor(table: Table, order: Order & { target: FighterId }) {
  const intent = { via: 'to' in order ? order.to : undefined, others: 'others' in order ? order.others : undefined };
  const routes = order.type === 'charge' ? routesOf(table.world, order.fighter, chargeReachOf(table.world)) : [];
  return proposalsAgainst(table, order.fighter, order.target, routes, intent).find(
    ({ offer }) => offer && canonical(offer.order) === canonical(order),
  );
}
