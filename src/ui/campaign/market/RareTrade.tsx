import { useState } from 'preact/hooks';
import { wareName } from '../../../campaign/members/kit';
import { hasTrait } from '../../../campaign/members/queries';
import { weekOf } from '../../../campaign/state/campaign';
import type { Offer as RareOffer } from '../../../campaign/state/gang';
import { leaderHas, priceFor, RARE_OFFERS } from '../../../campaign/trade/market';
import { Select } from '../../common/controls/Select';
import { Thrones } from '../../gangs/parts/Thrones';
import { ItemCard } from '../gang/ItemCard';
import { shownItem } from '../gang/stock';
import { CommandButton } from '../parts/CommandButton';
import { underOrders } from '../parts/underOrders';
import { Odds } from './Odds';
import { Offer } from './Offer';
import { useTill } from './till';
import { useShelves } from './useShelves';

function Lot({ offer: { id, name, lots, dice } }: { offer: RareOffer }) {
  const { game, gang, deal } = useTill();
  const [lot, setLot] = useState(0);
  const { ware, price } = lots[lot];
  const picker = lots.length > 1 && (
    <Select
      label={name}
      options={lots.map((each, place) => ({
        value: place,
        name: `${wareName(game, each.ware)}, ${priceFor(gang, each.price)}`,
      }))}
      value={lot}
      onChange={setLot}
    />
  );
  return (
    <Offer
      item={shownItem(game, ware)}
      name={wareName(game, ware)}
      held={picker ? `One of ${lots.length}` : undefined}
      aside={picker}
      verb="Buy"
      price={priceFor(gang, price)}
      command={{ type: 'buyRare', ...deal, offer: id, lot }}
    >
      {dice && leaderHas(game, gang, 'haggle') && (
        <CommandButton
          class="button small"
          hint={`Its price is rolled again on ${dice}, and the new one stands.`}
          command={{ type: 'haggle', ...deal, offer: id }}
        >
          Haggle <span class="unseen">over {name}</span>
        </CommandButton>
      )}
    </Offer>
  );
}

export function RareTrade() {
  const { game, campaign, gang } = useTill();
  const { items, controls } = useShelves(({ availability, cost }) => availability === 'rare' && cost > 0);
  const offers = gang.market?.offers ?? [];
  const fixers = underOrders(game, gang.id).filter((member) => hasTrait(game, member, 'fixer'));
  const fixer = fixers.find(({ tallies }) => tallies.fixed !== weekOf(campaign));
  return (
    <>
      <h3 class="ruled">On offer this week</h3>
      <ul class="wares" aria-label="On offer">
        {offers.map((offer) => (
          <Lot key={offer.id} offer={offer} />
        ))}
      </ul>
      {!offers.length && (
        <p class="note">
          {gang.market
            ? 'Nothing more is on offer.'
            : `${RARE_OFFERS} offers are rolled when a trader reaches Gelttown.`}
        </p>
      )}
      <h3 class="ruled">What may turn up</h3>
      <p class="note">
        {fixer
          ? `${fixer.sheet.name} is a Fixer, and can ask around for one of these this week.`
          : fixers.length
            ? 'The gang’s Fixers have used their contacts for this week.'
            : 'A fighter with the Fixer skill can ask around for one of these each week.'}
      </p>
      {fixer && <Odds table="fixer" />}
      {controls}
      <ul class="wares" aria-label="What may turn up">
        {items.map((item) =>
          fixer ? (
            <Offer
              key={item.id}
              item={item}
              aside={`About ${item.cost} thrones`}
              verb="Ask for"
              command={{ type: 'fix', member: fixer.id, item: item.id }}
            />
          ) : (
            <ItemCard key={item.id} item={item}>
              <p class="buy fetches">
                <small>About</small> <Thrones amount={item.cost} />
              </p>
            </ItemCard>
          ),
        )}
      </ul>
    </>
  );
}
