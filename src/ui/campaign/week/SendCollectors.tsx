import { playSound } from '../../../audio/sounds';
import { tell } from '../../common/Toast';
import { useCampaign } from '../context';
import { ReasonButton } from '../parts/CommandButton';
import { CampaignIcon } from '../pictures/CampaignIcon';
import { collectingOrders } from './collectors';

export function SendCollectors({ onDone }: { onDone?(): void }) {
  const { seat, game, gangId } = useCampaign();
  async function send() {
    const orders = collectingOrders(game, gangId);
    playSound(orders.length ? 'click' : 'refuse');
    if (!orders.length) tell('Nobody who is free can get there this week.');
    for (const order of orders) if (!(await seat.send(order))) return;
    onDone?.();
  }
  return (
    <ReasonButton hint="Gives the uncollected territories to fighters who have a free day." onClick={send}>
      <CampaignIcon name="collect" /> Send collectors
    </ReasonButton>
  );
}
