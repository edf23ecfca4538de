import { surgeryFeeOf } from '../../../../books/settlement-week/town/surgery';
import { bionicsOf } from '../../../../campaign/trade/bionics';
import { campaignAddress } from '../../context';
import { Bare } from '../../gang/Outfitting';
import { stashOf } from '../../gang/stock';
import { Implants } from '../Implants';
import { Offer } from '../Offer';
import { useTill } from '../till';
import type { TownCommand } from './commands';

export function Doc() {
  const { seat, game, gang, purse } = useTill();
  const parts = stashOf(game, gang).filter(({ item }) => bionicsOf(game).includes(item));
  if (!parts.length)
    return (
      <Bare icon="heal">
        <p>
          There is no bionic in the stash. <a href={campaignAddress(seat.id, 'market', 'workshop')}>Valorum</a> sells
          them, with the surgery thrown in.
        </p>
      </Bare>
    );
  return (
    <Implants
      parts={parts}
      offer={({ item, place }, { member, cures, looks }) => (
        <Offer<TownCommand>
          key={`${place} ${cures}`}
          {...looks}
          verb="Fit"
          price={surgeryFeeOf(item)}
          command={{ type: 'operate', member: member.id, stashed: place, cures, purse }}
        />
      )}
    />
  );
}
