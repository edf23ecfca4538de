import type { Order } from '../../../battle/commands/handlers';
import { gunLabel } from '../../../present/guide/attackLabels';
import { proposalFor } from '../../../present/guide/proposals/proposalFor';
import type { Bridge } from '../context';

/** Lines an order up as a player would, so that the HUD shows its way and its odds. */
export function preview({ helm, session }: Bridge, order: Order) {
  const table = session.table.value;
  helm.setHover({});
  if ('target' in order) {
    const { action = 'shoot', label } = proposalFor(table, order) ?? {};
    helm.perform({
      intent: { action, target: order.target, variant: label, via: 'to' in order ? order.to : undefined },
    });
  } else if (order.type === 'watch') {
    helm.perform({ intent: { action: 'watch', variant: gunLabel(table.world, order.fighter, order) } });
  } else if (order.type === 'shootAt') {
    helm.perform({ intent: { action: 'area' } });
    helm.mark({ cell: order.at });
  } else if ('to' in order) helm.mark({ cell: order.to });
}
