import { useMemo } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { armsOf } from '../../../content/arms';
import type { Weapon } from '../../../content/items';
import { isAmmo, isWeapon } from '../../../gang/fittings';
import { term } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { useFighter } from '../builder/context';
import { figuresOf, wareText, weaponQualities } from '../model/effects';
import { countOf, holdingsOf, isArmour, type Ware, withWare } from '../model/holdings';
import { isTooDear, offerOf } from '../model/offers';
import { Thrones } from '../parts/Thrones';
import { WareIcon } from '../parts/WareIcon';
import { FITTINGS } from './aisles';

const SOURCES = { common: '', rare: 'Rare', workshop: 'Workshop', npc: 'NPC' };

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

/** A second one would do nothing more. */
function isSingle(item: Ware, slot: number | undefined) {
  if (isArmour(item)) return true;
  if (isWeapon(item)) return slot !== undefined && item.availability === 'common';
  if (!item.fits.length) return item.kind === 'gear';
  return slot !== undefined && (isAmmo(item) || item.id !== 'extra-ammo');
}

export function WareRow({ item, slot, legalOnly }: { item: Ware; slot: number | undefined; legalOnly: boolean }) {
  const { editor, view, gang, fighter } = useFighter();
  const { stats, weapons, armour, save, gear, skills, leader, profile } = fighter;
  const { price, faults } = useMemo(
    () => offerOf(gang, fighter, withWare(fighter, item, slot)),
    [item, slot, stats, weapons, armour, save, gear, skills, leader, profile],
  );
  const count = countOf(fighter, item, slot);
  const owned = count > 0 && isSingle(item, slot);
  const reasons = owned ? [] : [...new Set(faults.map(({ reason }) => reason))];
  const tooDear = !owned && isTooDear(gang, price);
  if (legalOnly && (reasons.length || tooDear)) return null;

  function buy() {
    const changed = withWare(fighter, item, slot);
    if (owned || !editor.replaceFighter(changed)) return;
    playSound('click');
    const carried = holdingsOf(changed).weapons;
    if (!('tags' in item && item.tags.includes('launcher'))) return;
    // A launcher fires nothing until it has a supply.
    view.search.value = '';
    view.aisle.value = FITTINGS;
    view.slot.value = carried.length - 1;
  }

  const weapon = !isArmour(item) && isWeapon(item) ? item : undefined;
  const provenance = provenanceOf(item);
  const verb = owned ? 'Owned' : isArmour(item) && armour ? 'Swap' : 'Buy';
  return (
    <li class={`ware ${count ? 'owned' : ''} ${reasons.length ? 'barred' : ''}`}>
      <WareIcon item={item} />
      <div>
        <h3>
          {item.name}
          {count > 0 && !owned && <small class="count">Has {count}</small>}
          {(item.availability !== 'common' || provenance) && (
            <small class={item.availability} {...term({ title: item.name, text: provenance })}>
              {SOURCES[item.availability] || 'Ruling'}
            </small>
          )}
        </h3>
        {weapon ? <Qualities weapon={weapon} /> : <p class="note">{wareText(item)}</p>}
      </div>
      {weapon && <Figures weapon={weapon} />}
      <button type="button" class={`button buy ${tooDear ? 'over' : ''}`} aria-disabled={owned} onClick={buy}>
        {verb} <span class="unseen">{item.name}</span>
        {!owned && <Thrones amount={price} />}
      </button>
      {(reasons.length > 0 || tooDear) && (
        <p class="why-not">
          <Icon name="warning" /> {[...reasons, ...(tooDear ? ['Over the budget.'] : [])].join(' ')}
        </p>
      )}
    </li>
  );
}
