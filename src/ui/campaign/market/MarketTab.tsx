import './styles/street.css';
import './styles/till.css';
import './styles/counters.css';
import { playSound } from '../../../audio/sounds';
import { whyNotShop } from '../../../campaign/trade/market';
import { stepWithArrows } from '../../gangs/parts/stepWithArrows';
import { campaignAddress } from '../context';
import { Outfitting, useOwnGang } from '../gang/Outfitting';
import { useFocus } from '../parts/useFocus';
import { Doors } from './Doors';
import { LookingGlass } from './LookingGlass';
import { Payer } from './Payer';
import { Receipt } from './Receipt';
import { shopsIn } from './shops';

export function MarketTab() {
  const { seat, game, campaign, gang } = useOwnGang();
  const focus = useFocus();
  const shops = shopsIn(campaign.books);
  const shop = shops.find(({ id }) => id === focus) ?? shops[0];
  const isShut = Boolean(whyNotShop(game, gang));
  return (
    <Outfitting class="market-tab">
      <nav class="high-street" aria-label="Shops" onKeyDown={stepWithArrows}>
        {shops.map(({ id, name, sign, anywhere }) => (
          <button
            type="button"
            key={id}
            aria-current={id === shop.id}
            tabIndex={id === shop.id ? 0 : -1}
            data-shut={isShut && !anywhere}
            onClick={() => {
              playSound('click');
              location.replace(campaignAddress(seat.id, 'market', id));
            }}
          >
            {sign()}
            <span>
              {name} {isShut && !anywhere && <small>Shut</small>}
            </span>
          </button>
        ))}
      </nav>
      <div class="till">
        <Payer />
        <Doors anywhere={shop.anywhere} />
        <Receipt key={shop.id} traders={gang.market?.traders} />
        <LookingGlass shop={shop} />
      </div>
      <section class="panel pane shelf shop" key={shop.id} aria-label={shop.name}>
        <header class="shop-front">
          {shop.sign()}
          <div>
            <h2>
              {shop.name} {isShut && !shop.anywhere && <small>Shut</small>}
            </h2>
            <p>{shop.blurb}</p>
          </div>
        </header>
        <shop.Goods />
      </section>
    </Outfitting>
  );
}
