import type { ComponentChildren } from 'preact';
import type { CoreCommand } from '../../../campaign/submit';
import { whyNotShop } from '../../../campaign/trade/market';
import { Thrones } from '../../gangs/parts/Thrones';
import { ItemCard, type ItemCardProps } from '../gang/ItemCard';
import { useOwnGang } from '../gang/Outfitting';
import { CommandButton } from '../parts/CommandButton';

interface OfferProps<Command> extends Omit<ItemCardProps, 'children' | 'whyNot'> {
  command: NoInfer<Command>;
  verb: string;
  price?: number;
  /** Other buttons. */
  children?: ComponentChildren;
}

/** A ware with its deal. That Gelttown is shut is said once, at the till. */
export function Offer<Command extends { type: string } = CoreCommand>(props: OfferProps<Command>) {
  const { command, verb, price, children, aside, ...card } = props;
  const { seat, game, gang } = useOwnGang();
  const reason = seat.whyNot<Command>(command);
  return (
    <ItemCard
      {...card}
      aside={aside && <div class="aside">{aside}</div>}
      whyNot={reason === whyNotShop(game, gang) || seat.busy.value ? undefined : reason}
    >
      <div class="buy">
        <CommandButton<Command> command={command}>
          {verb} <span class="unseen">{card.name ?? card.item.name}</span>{' '}
          {price !== undefined && <Thrones amount={price} />}
        </CommandButton>
        {children}
      </div>
    </ItemCard>
  );
}
