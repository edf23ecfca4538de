import type { Gang } from '../../../campaign/state/gang';
import { salePriceOf } from '../../../campaign/trade/market';
import { campaignAddress } from '../context';
import { ItemCard } from '../gang/ItemCard';
import { Bare } from '../gang/Outfitting';
import { pileName, stashOf } from '../gang/stock';
import { Offer } from './Offer';
import { useTill } from './till';

/** A book may say that a ware has no buyer. */
export function Selling({ isUnwanted }: { isUnwanted?(gang: Gang, name: string): boolean }) {
  const { seat, game, gang, deal } = useTill();
  const piles = stashOf(game, gang);
  return (
    <>
      <ul class="wares">
        {piles.map((pile) => {
          const isVase = pile.item.id === 'mung-vase';
          return isUnwanted?.(gang, pile.name) ? (
            <ItemCard key={pile.key} item={pile.item} name={pileName(pile)}>
              <small class="buy fetches">No buyer this week</small>
            </ItemCard>
          ) : (
            <Offer
              key={pile.key}
              item={pile.item}
              name={pileName(pile)}
              aside={isVase ? 'What it is worth is rolled as it is sold.' : pile.ware.found && 'A find, never carried.'}
              verb="Sell"
              price={isVase ? undefined : salePriceOf(game, gang, pile.ware)}
              command={{ type: 'sell', ...deal, stashed: pile.place }}
            />
          );
        })}
      </ul>
      {!piles.length && (
        <Bare icon="stash">
          <p>
            The stash is empty. Take kit off <a href={campaignAddress(seat.id, 'gang')}>a fighter</a> to sell it.
          </p>
        </Bare>
      )}
    </>
  );
}
