import { CREDITS_A_THRONE } from '../../../../books/dark-millennium/campaign/prices';
import { goodOf, pitchOf } from '../../../../books/dark-millennium/campaign/trader';
import { useTill } from '../till';
import { useShelves } from '../useShelves';
import { Enquiry } from './Enquiry';

export function FreeTrader() {
  const { game, gang, deal } = useTill();
  const { items, controls } = useShelves((item) => Boolean(goodOf(item)));
  const { name, dice } = pitchOf(game, gang);
  return (
    <>
      <p class="note">
        <b>{name}.</b>{' '}
        {dice
          ? `He adds ${dice}D6 credits for each 100, at ${CREDITS_A_THRONE} credits to the throne. He adds nothing while Gelttown is open.`
          : 'With so many rivals about, he sells at the list price.'}
      </p>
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
