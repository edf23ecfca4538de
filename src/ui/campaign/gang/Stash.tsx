import { territoryName } from '../../../campaign/map/territories';
import { territoryOf } from '../../../campaign/step';
import { USABLE } from '../../../campaign/trade/curios';
import { salePriceOf } from '../../../campaign/trade/market';
import { Switch } from '../../common/controls/Switch';
import { hint } from '../../common/hint';
import { Thrones } from '../../gangs/parts/Thrones';
import { campaignAddress } from '../context';
import { Receipt } from '../market/Receipt';
import { CommandButton } from '../parts/CommandButton';
import { ItemCard } from './ItemCard';
import { Bare, useOwnGang } from './Outfitting';
import { pileName, stashOf } from './stock';

export function Stash() {
  const { seat, game, gang } = useOwnGang();
  const piles = stashOf(game, gang);
  return (
    <>
      <header class="pane-head">
        <h2>The stash</h2>
        <span {...hint('After a battle, the bank buys common grenades and ammunition in place of what was used.')}>
          <Switch on={gang.restocks} onChange={(on) => seat.send({ type: 'restock', gang: gang.id, on })}>
            Restock after battles
          </Switch>
        </span>
      </header>
      <p class="note">
        {gang.base && `It is kept at ${territoryName(game, territoryOf(game, gang.base))}. `}
        Choose a fighter to hand kit out, or <a href={campaignAddress(seat.id, 'market', 'selling')}>sell it</a> in
        Gelttown.
      </p>
      <Receipt />
      <ul class="wares">
        {piles.map((pile) => (
          <ItemCard key={pile.key} item={pile.item} name={pileName(pile)}>
            {USABLE.includes(pile.item.id) ? (
              <CommandButton class="button primary buy" command={{ type: 'use', gang: gang.id, stashed: pile.place }}>
                Use <span class="unseen">{pile.name}</span>
              </CommandButton>
            ) : (
              <p class="buy fetches">
                <small>Sells for</small> <Thrones amount={salePriceOf(game, gang, pile.ware)} />
              </p>
            )}
          </ItemCard>
        ))}
      </ul>
      {!piles.length && (
        <Bare icon="stash">
          <p>The stash is empty. Loot, finds and spare kit end up here.</p>
        </Bare>
      )}
    </>
  );
}
