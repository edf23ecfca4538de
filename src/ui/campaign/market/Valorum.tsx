import { useState } from 'preact/hooks';
import { bionicPriceOf, bionicsOf } from '../../../campaign/trade/bionics';
import { listPriceOf } from '../../../campaign/trade/market';
import { Choices } from '../../common/controls/Choices';
import { Implants } from './Implants';
import { Offer } from './Offer';
import { Stable } from './Stable';
import { useTill } from './till';

const BENCHES = ['Bionics', 'Vehicles and machines'].map((name) => ({ value: name, name }));

export function Valorum() {
  const { game, gang, purse } = useTill();
  const [bench, setBench] = useState('Bionics');
  return (
    <>
      <div class="chips">
        <Choices label="Bench" options={BENCHES} value={bench} onChange={setBench} />
      </div>
      {bench === 'Bionics' ? (
        <Implants
          parts={bionicsOf(game).map((item) => ({ item }))}
          offer={({ item }, { member, cures, looks }) => (
            <Offer
              key={`${item.id} ${cures}`}
              {...looks}
              held={item.price && `Price ${item.price}`}
              verb="Fit"
              price={bionicPriceOf(game, gang, listPriceOf(game, item))}
              command={{ type: 'fitBionic', member: member.id, item: item.id, cures, purse }}
            />
          )}
        />
      ) : (
        <Stable beasts={false} />
      )}
    </>
  );
}
