import type { Order } from '../battle/commands/handlers';
import type { Table } from '../battle/world';
import { imagine } from '../orders/following/act';
import { actOf } from './deeds';
import { explain } from './explain';

/** A change of weapons, and then a move and an attack, or breaking away and a run. */
const MOST_ORDERS = 3;

/** The rest of an activation as `choose` would play it, supposing that no die changes the position. */
export async function advise(table: Table, choose: (table: Table) => Order | Promise<Order>) {
  const orders: Order[] = [];
  for (let there = table; there.world.activation && orders.length < MOST_ORDERS; ) {
    const order = await choose(there);
    orders.push(order);
    there = imagine(there, actOf(there, order));
  }
  return explain(table, orders);
}
