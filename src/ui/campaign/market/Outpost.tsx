import { useState } from 'preact/hooks';
import { type Item, itemOf, kitOf, wareOf, weaponsOn } from '../../../campaign/members/kit';
import type { Member } from '../../../campaign/state/member';
import { whyNotStocked } from '../../../campaign/trade/market';
import { commonPriceOf } from '../../../campaign/trade/shopping';
import { needsLauncher } from '../../../gang/fittings';
import { Choices } from '../../common/controls/Choices';
import { FITTINGS } from '../../gangs/bench/aisles';
import { isSingle } from '../../gangs/model/holdings';
import { ItemCard } from '../gang/ItemCard';
import { Bare } from '../gang/Outfitting';
import { changeText, takersOf } from '../gang/stock';
import { Customers } from './Customers';
import { Offer } from './Offer';
import { useCustomers, useTill } from './till';
import { useShelves } from './useShelves';

function CommonWare({ item, member, slot }: { item: Item; member?: Member; slot?: number }) {
  const { game, gang, deal } = useTill();
  const held = (member ? kitOf(member.sheet) : gang.stash).flatMap((ware, place) =>
    slot === undefined ? ware.name : place === slot ? ware.with : [],
  );
  const { length: count } = held.filter((name) => itemOf(game, name).id === item.id);
  if (member && count && isSingle(item, slot))
    return (
      <ItemCard item={item} owned>
        <b class="buy fetches display good">Owned</b>
      </ItemCard>
    );
  return (
    <Offer
      item={item}
      owned={count > 0}
      held={count ? `${member ? 'Has' : 'Stash'} ${count}` : undefined}
      aside={member && changeText(game, member, wareOf(game, item.id), slot)}
      verb="Buy"
      price={commonPriceOf(game, gang, item, member, slot)}
      command={{ type: 'buy', ...deal, item: item.id, member: member?.id, slot }}
    />
  );
}

export function Outpost() {
  const { game } = useTill();
  const { members, chosen } = useCustomers(false);
  const { aisle, items, controls } = useShelves((item) => !whyNotStocked(game, item));
  const [wanted, setSlot] = useState(0);
  const weapons = chosen ? weaponsOn(chosen.sheet) : [];
  const slot = Math.min(wanted, weapons.length - 1);
  const offers = items.flatMap((item) => {
    const slots = chosen ? takersOf(game, chosen, item).map((taker) => taker.slot) : [];
    if (chosen && aisle === FITTINGS) return slots.includes(slot) ? { item, slot } : [];
    return { item, slot: 'hands' in item && !needsLauncher(item) ? undefined : slots.at(0) };
  });
  return (
    <>
      <Customers members={members} chosen={chosen} stash />
      {controls}
      {aisle === FITTINGS && weapons.length > 0 && (
        <div class="chips">
          <small>For</small>
          <Choices
            label="Weapon to fit"
            options={weapons.map(({ name }, value) => ({ value, name: `${value + 1}. ${name}` }))}
            value={slot}
            onChange={setSlot}
          />
        </div>
      )}
      <ul class="wares">
        {offers.map((offer) => (
          <CommonWare key={offer.item.id} member={chosen} {...offer} />
        ))}
      </ul>
      {!offers.length && (
        <Bare icon="search">
          <p>{aisle ? 'Nothing on sale here goes on that.' : 'No common kit matches that.'}</p>
        </Bare>
      )}
    </>
  );
}
