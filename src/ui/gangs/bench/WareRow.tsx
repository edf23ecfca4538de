import { armsOf } from '../../../content/arms';
import type { Weapon } from '../../../content/items';
import { isWeapon } from '../../../gang/fittings';
import { term } from '../../common/hint';
import { figuresOf, wareText, weaponQualities } from '../model/effects';
import { isArmour, type Ware } from '../model/holdings';
import { Rarity } from '../parts/Rarity';
import { WareIcon } from '../parts/WareIcon';
import { BuyButton, useOffer } from './BuyButton';

const provenanceOf = ({ price, ruling }: Ware) =>
  [price && `The book rolls its price, ${price}; this is the average.`, ruling && `Our ruling. ${ruling}`]
    .filter(Boolean)
    .join('\n');

function Qualities({ weapon }: { weapon: Weapon }) {
  const loads = armsOf({ weapons: [weapon] })
    .slice(1)
    .map((arm, place) => ({ name: weapon.loads[place].name, summary: wareText(arm) }));
  return (
    <p class="qualities">
      {[...weaponQualities(weapon), ...loads].map(({ name, summary }) => (
        <span key={name} {...term({ title: name, text: summary })}>
          {name}
        </span>
      ))}
    </p>
  );
}

const Figures = ({ weapon }: { weapon: Weapon }) => (
  <dl class="figures">
    {figuresOf(weapon).map(({ heading, value }) => (
      <div key={heading} class={value ? heading : 'blank'}>
        <dt>{heading}</dt>
        <dd>{value || '–'}</dd>
      </div>
    ))}
  </dl>
);

interface WareRowProps {
  item: Ware;
  slot?: number;
  legalOnly?: boolean;
  /** A reason that is given once, above the whole shelf. */
  told?: string;
}

export function WareRow({ item, slot, legalOnly, told }: WareRowProps) {
  const offer = useOffer(item, slot);
  const { count, owned, whyNot } = offer;
  if (legalOnly && whyNot.length) return null;
  const reasons = whyNot.filter((reason) => reason !== told).join(' ');
  const weapon = !isArmour(item) && isWeapon(item) ? item : undefined;
  const provenance = provenanceOf(item);
  return (
    <li class={`ware ${count ? 'owned' : ''} ${reasons ? 'barred' : ''}`}>
      <WareIcon item={item} />
      <div>
        <h3>
          {item.name}
          {count > 0 && !owned && <small class="count">Has {count}</small>}
          <span {...term({ title: item.name, text: provenance })}>
            <Rarity of={item} />
            {item.availability === 'common' && provenance && <small>Ruling</small>}
          </span>
        </h3>
        {weapon ? <Qualities weapon={weapon} /> : <p class="note">{wareText(item)}</p>}
      </div>
      {weapon && <Figures weapon={weapon} />}
      <BuyButton offer={offer} />
      {reasons && <p class="why-not">{reasons}</p>}
    </li>
  );
}
