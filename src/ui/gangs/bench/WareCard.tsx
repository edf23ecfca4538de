import './wares.css';
import type { ComponentChildren } from 'preact';
import { armsOf } from '../../../content/arms';
import type { Weapon } from '../../../content/items';
import type { Livery } from '../../../content/look';
import { isWeapon } from '../../../gang/fittings';
import { BookBadge } from '../../common/books/BookBadge';
import { term } from '../../common/hint';
import { figuresOf, wareText, weaponQualities } from '../model/effects';
import { isArmour, type Ware } from '../model/holdings';
import { summaryUnder, weaponTextUnder } from '../model/underBooks';
import { Rarity } from '../parts/Rarity';
import { WarePicture } from '../parts/WareIcon';

const provenanceOf = ({ price, ruling }: Ware) =>
  [price && `The book rolls its price, ${price}; this is the average.`, ruling && `Our ruling. ${ruling}`]
    .filter(Boolean)
    .join('\n');

function Qualities({ weapon, books }: { weapon: Weapon; books?: readonly string[] }) {
  const loads = armsOf({ weapons: [weapon] })
    .slice(1)
    .map((arm, place) => ({ name: weapon.loads[place].name, summary: weaponTextUnder(arm, books) }));
  return (
    <p class="qualities">
      {[...weaponQualities(weapon), ...loads].map(({ name, summary }) => (
        <span key={name} {...term({ title: name, text: summaryUnder({ name, summary }, books) })}>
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

interface WareCardProps {
  item: Ware;
  livery: Livery;
  /** In place of the item's own. */
  name?: string;
  text?: string;
  /** Those whose words for a weapon's qualities are used. */
  books?: readonly string[];
  /** A word or two beside the name, for what is held already. */
  held?: string;
  owned?: boolean;
  /** A line under what it does. */
  aside?: ComponentChildren;
  whyNot?: string;
  /** What can be done with it, with the class `buy`. */
  children: ComponentChildren;
}

/** One item on a shelf. */
export function WareCard({
  item,
  livery,
  name = item.name,
  text = wareText(item),
  books,
  held,
  owned,
  aside,
  whyNot,
  children,
}: WareCardProps) {
  const weapon = !isArmour(item) && isWeapon(item) ? item : undefined;
  const provenance = provenanceOf(item);
  return (
    <li class={`ware ${owned ? 'owned' : ''} ${whyNot ? 'barred' : ''}`}>
      <WarePicture item={item} livery={livery} />
      <div>
        <h3>
          {name}
          {held && <small class="count">{held}</small>}
          <span {...term({ title: item.name, text: provenance })}>
            <Rarity of={item} />
            {item.availability === 'common' && provenance && <small>Ruling</small>}
          </span>
          <BookBadge id={item.book} />
        </h3>
        {weapon ? <Qualities weapon={weapon} books={books} /> : <p class="note">{text}</p>}
        {aside}
      </div>
      {weapon && <Figures weapon={weapon} />}
      {children}
      {whyNot && <p class="why-not">{whyNot}</p>}
    </li>
  );
}
