import { useState } from 'preact/hooks';
import { CREDITS_A_THRONE } from '../../../../books/dark-millennium/campaign/prices';
import { areRoundsCounted } from '../../../../books/dark-millennium/campaign/rounds';
import { goodOf, pitchOf, quoteFor } from '../../../../books/dark-millennium/campaign/trader';
import { Choices } from '../../../common/controls/Choices';
import { useTill } from '../till';
import { useShelves } from '../useShelves';
import { Crafting } from './Crafting';
import { Enquiry } from './Enquiry';
import { Magazines } from './Magazines';

function Kit() {
  const { gang, deal } = useTill();
  const { items, controls } = useShelves((item) => Boolean(goodOf(item)));
  return (
    <>
      {controls}
      <ul class="wares">
        {items.map((item) => {
          const good = goodOf(item);
          return (
            good && (
              <Enquiry
                key={item.id}
                item={item}
                good={good}
                price={quoteFor(gang, good)}
                ask={(searches) => ({ type: 'askTrader', ...deal, item: item.id, searches })}
                buy={{ type: 'buyFromTrader', ...deal, item: item.id }}
              />
            )
          );
        })}
      </ul>
    </>
  );
}

const COUNTERS = { Kit, Magazines, Crafting };
type Counter = keyof typeof COUNTERS;

export function FreeTrader() {
  const { game, gang } = useTill();
  const [counter, setCounter] = useState<Counter>('Kit');
  const open = (Object.keys(COUNTERS) as Counter[]).filter((each) => each !== 'Magazines' || areRoundsCounted(game));
  const { name, dice } = pitchOf(game, gang);
  const Goods = COUNTERS[counter];
  return (
    <>
      <div class="counter-top chips">
        <p class="note">
          <b>{name}.</b>{' '}
          {dice
            ? `He adds ${dice}D6 credits for each 100, at ${CREDITS_A_THRONE} to the throne.`
            : 'With rivals all round him, he sells at the list price.'}
        </p>
        <Choices
          label="Counter"
          options={open.map((value) => ({ value, name: value }))}
          value={counter}
          onChange={setCounter}
        />
      </div>
      <Goods />
    </>
  );
}
