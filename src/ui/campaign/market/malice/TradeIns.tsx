import { useState } from 'preact/hooks';
import { isIssued, rarityName, rarityOf } from '../../../../books/malice/campaign/availability';
import {
  discountFor,
  haggledBy,
  hagglerOf,
  hasHaggled,
  SALE,
  tradeInPrice,
} from '../../../../books/malice/campaign/commerce';
import { isConspicuous } from '../../../../books/malice/campaign/subtlety';
import { checkText } from '../../../../campaign/checks';
import { itemOf } from '../../../../campaign/members/kit';
import { Icon } from '../../../common/Icon';
import { Bare } from '../../gang/Outfitting';
import { type Pile, pileName, stashOf } from '../../gang/stock';
import { CommandButton } from '../../parts/CommandButton';
import { Offer } from '../Offer';
import { useTill } from '../till';
import { useShelves } from '../useShelves';
import type { MaliceCommand } from './commands';

function Haggling() {
  const { game, gang, deal } = useTill();
  const check = hagglerOf(game, gang);
  const terms = `A pass adds ${SALE.degree}% to the week’s sales and trade-ins, and as much again for each 2 to spare.`;
  return (
    <div class="counter-top">
      <p class="note">
        {hasHaggled(gang)
          ? `This week’s haggling has added ${haggledBy(gang) ? `${haggledBy(gang)}%` : 'nothing'} to sales and trade-ins.`
          : `${check ? checkText(check) : 'A trader in town may test Leadership.'} ${terms}`}
      </p>
      <CommandButton<MaliceCommand> command={{ type: 'talkUp', ...deal }}>
        <Icon name="dice" /> Haggle
      </CommandButton>
    </div>
  );
}

function Exchanges({ pile }: { pile: Pile }) {
  const { game, gang, deal } = useTill();
  const given = itemOf(game, pile.ware.name);
  const { items, controls } = useShelves((item) => isIssued(item) && discountFor(gang, given, item) > 0);
  return (
    <>
      {controls}
      <ul class="wares">
        {items.map((item) => {
          const price = tradeInPrice(game, gang, given, item);
          return (
            <Offer<MaliceCommand>
              key={item.id}
              item={item}
              aside={`${rarityName(rarityOf(item))}: ${discountFor(gang, given, item)}% off.${isConspicuous(item, price) ? ' It costs D5 subtlety.' : ''}`}
              verb="Trade"
              price={price}
              command={{ type: 'tradeIn', ...deal, stashed: pile.place, item: item.id }}
            />
          );
        })}
      </ul>
      {!items.length && <p class="note">Nothing here is commoner than that.</p>}
    </>
  );
}

export function TradeIns() {
  const { game, gang } = useTill();
  const [key, setKey] = useState<string>();
  const piles = stashOf(game, gang);
  const pile = piles.find((each) => each.key === key) ?? piles.at(0);
  return (
    <>
      <Haggling />
      {pile ? (
        <>
          <label class="chips">
            <small>Give up</small>
            <select value={pile.key} onChange={({ currentTarget }) => setKey(currentTarget.value)}>
              {piles.map((each) => (
                <option key={each.key} value={each.key}>
                  {pileName(each)}, {rarityName(rarityOf(itemOf(game, each.ware.name))).toLowerCase()}
                </option>
              ))}
            </select>
          </label>
          <Exchanges pile={pile} />
        </>
      ) : (
        <Bare icon="stash">
          <p>The stash has nothing to trade in.</p>
        </Bare>
      )}
    </>
  );
}
