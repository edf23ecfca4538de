import './kit.css';
import wrench from 'icon:tinker';
import { batch } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { gripFor } from '../../../battle/grips';
import type { FighterFile } from '../../../content/gang';
import type { Weapon } from '../../../content/items';
import { findNamed } from '../../../content/names';
import { skillsOf } from '../../../gang/advances';
import type { CostLine } from '../../../gang/cost';
import { fittingsIn } from '../../../gang/equip';
import { fitsOn, isWeapon } from '../../../gang/fittings';
import { effectOf } from '../../../present/qualities';
import { ARMOURY } from '../../../ruleset/ruleset';
import { hint, term } from '../../common/hint';
import { Glyph } from '../../common/Icon';
import { FITTINGS } from '../bench/aisles';
import { costOf } from '../model/appraisal';
import { briefOf, wareText, weaponQualities } from '../model/effects';
import {
  holdingsOf,
  plainOf,
  type Ware,
  withoutArmour,
  withoutFitting,
  withoutLoose,
  withoutWeapon,
  withSkillToggled,
  withWare,
  withWeaponRaised,
} from '../model/holdings';
import { Tool } from '../parts/Tool';
import { WareIcon } from '../parts/WareIcon';
import { benchInView, useFighter, type View } from './context';

const CARRIED = [...ARMOURY.gear, ...ARMOURY.ammo, ...ARMOURY.weapons];

/** Hands out the prices on the fighter's bill, so that the list and the ledger agree. */
function priceTags(file: FighterFile) {
  const left = costOf(file).lines.flatMap((line) => Array<CostLine>(line.count).fill(line));
  return (wanted: (line: CostLine) => boolean, count = 1) => {
    let price = 0;
    for (let taken = 0; taken < count && left.some(wanted); taken++) {
      const [line] = left.splice(left.findIndex(wanted), 1);
      price += line.cost / line.count;
    }
    return price;
  };
}

function browse(view: View, tab: View['tab']['value'], aisle = view.aisle.value, slot = 0) {
  batch(() => {
    view.tab.value = tab;
    view.aisle.value = aisle;
    view.slot.value = slot;
    view.search.value = '';
  });
  benchInView()?.focus({ preventScroll: true });
}

const weaponLine = (weapon: Weapon) =>
  [briefOf(weapon), ...weaponQualities(weapon).map(({ name }) => name)].filter(Boolean).join(' · ');

interface RowProps {
  item: Ware;
  brief: string;
  price: number;
  count?: number;
  held?: boolean;
  onRemove(): void;
  children?: ComponentChildren;
}

const Row = ({ item, brief, price, count = 1, held, onRemove, children }: RowProps) => (
  <div class={`kit-row ${held ? 'held' : ''}`}>
    <WareIcon item={item} />
    <p {...term({ title: item.name, text: wareText(item) })}>
      <b class="display">
        {item.name}
        {count > 1 && ` ×${count}`} {held && <small>In hand</small>}
      </b>
      <span>{brief}</span>
    </p>
    <div class="tool-row">
      {children}
      <span class="price display">{price || 'Free'}</span>
      <Tool label={`Remove ${count > 1 ? 'one ' : ''}${item.name}`} onClick={onRemove}>
        {count > 1 ? '−' : '✕'}
      </Tool>
    </div>
  </div>
);

function Token({ name, about, price, onRemove }: { name: string; about: string; price?: number; onRemove(): void }) {
  return (
    <li class="token">
      <span {...term({ title: name, text: about })}>
        {name} {price ? <b>{price}</b> : ''}
      </span>
      <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>
        ✕
      </button>
    </li>
  );
}

export function KitList() {
  const { editor, view, fighter } = useFighter();
  const { weapons, armour, loose } = holdingsOf(fighter);
  const grip = weapons.length ? gripFor(weapons, 0) : [];
  const take = priceTags(fighter);
  const priceOf = (name: string, count?: number, fitted = false) =>
    take((line) => line.name === name && line.kind !== 'advance' && (line.kind === 'fitting') === fitted, count);
  const apply = (changed: FighterFile) => editor.replaceFighter(changed);
  const gap = (label: string, tab: View['tab']['value'], aisle?: string) => (
    <button type="button" class="gap" onClick={() => browse(view, tab, aisle)}>
      + {label}
    </button>
  );

  const weaponRow = (weapon: Weapon, slot: number) => (
    <li key={slot}>
      <Row
        item={weapon}
        brief={weaponLine(weapon)}
        price={priceOf(plainOf(weapon).name)}
        held={grip.includes(slot)}
        onRemove={() => apply(withoutWeapon(fighter, slot))}
      >
        {slot > 0 && (
          <Tool label={`Move ${weapon.name} up`} onClick={() => apply(withWeaponRaised(fighter, slot))}>
            ↑
          </Tool>
        )}
        {fittingsIn(ARMOURY).some((item) => fitsOn(weapon, item)) && (
          <Tool label={`Ammo and fittings for ${weapon.name}`} onClick={() => browse(view, 'Armoury', FITTINGS, slot)}>
            <Glyph body={wrench} />
          </Tool>
        )}
      </Row>
      {weapon.fittings.length > 0 && (
        <ul class="tokens fitted">
          {weapon.fittings.map(({ id, name }, place) => (
            <Token
              key={place}
              name={name}
              about={wareText(findNamed(CARRIED, 'fitting', id))}
              price={priceOf(name, 1, true)}
              onRemove={() => apply(withoutFitting(fighter, slot, place))}
            />
          ))}
        </ul>
      )}
    </li>
  );

  function looseRow(name: string) {
    const item = findNamed(CARRIED, 'gear', name);
    const { length: count } = loose.filter((other) => other === name);
    return (
      <li key={name}>
        <Row
          item={item}
          count={count}
          brief={isWeapon(item) ? weaponLine(item) : wareText(item)}
          price={priceOf(name, count)}
          onRemove={() => apply(withoutLoose(fighter, name))}
        >
          {isWeapon(item) && (
            <Tool label={`One more ${name}`} onClick={() => apply(withWare(fighter, item))}>
              +
            </Tool>
          )}
        </Row>
      </li>
    );
  }

  return (
    <div class="kit-list">
      <h3 {...hint('The first weapon starts in hand, with the next that fits beside it.')}>Weapons</h3>
      <ul aria-label="Weapons">
        {weapons.map(weaponRow)}
        {!weapons.length && <li>{gap('Buy a weapon', 'Armoury', 'Basic')}</li>}
      </ul>
      <h3>Armour and gear</h3>
      <ul aria-label="Armour and gear">
        <li>
          {armour ? (
            <Row
              item={armour}
              brief={`Save ${armour.save}+`}
              price={take(({ kind }) => kind === 'armour')}
              onRemove={() => apply(withoutArmour(fighter))}
            />
          ) : (
            gap('Buy armour', 'Armoury', 'Armour')
          )}
        </li>
        {[...new Set(loose)].map(looseRow)}
      </ul>
      <h3>Skills</h3>
      <ul class="tokens" aria-label="Skills known">
        {skillsOf(ARMOURY, fighter).map((skill) => (
          <Token
            key={skill.id}
            name={skill.name}
            about={effectOf(skill)}
            onRemove={() => apply(withSkillToggled(fighter, skill))}
          />
        ))}
        <li>{gap('Learn a skill', 'Skills')}</li>
      </ul>
      {fighter.notes.length > 0 && (
        <>
          <h3>Notes</h3>
          <p class="note">{fighter.notes.join('\n')}</p>
        </>
      )}
    </div>
  );
}
