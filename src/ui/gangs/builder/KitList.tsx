import './kit.css';
import wrench from 'icon:tinker';
import { gripFor } from '../../../battle/grips';
import type { FighterFile } from '../../../content/gang';
import type { Weapon } from '../../../content/items';
import { findNamed } from '../../../content/names';
import { skillsOf } from '../../../gang/advances';
import { creationOf } from '../../../gang/creation';
import { isWeapon } from '../../../gang/fittings';
import { learntName, learntOf, withLevels } from '../../../gang/levels';
import { isMount } from '../../../gang/stable/rules';
import { Tool } from '../../common/controls/Tool';
import { hint } from '../../common/hint';
import { Glyph } from '../../common/Icon';
import { FITTINGS, shopOf } from '../bench/aisles';
import { weaponUnder } from '../model/appraisal';
import { weaponLine } from '../model/effects';
import {
  holdingsOf,
  plainOf,
  type Ware,
  withoutArmour,
  withoutFitting,
  withoutLoose,
  withoutWeapon,
  withWare,
  withWeaponRaised,
} from '../model/holdings';
import { priceTags } from '../model/priceTags';
import { addedSlots, handlessProfileOf } from '../model/stable';
import { armourBrief, effectUnder, wareTextUnder } from '../model/underBooks';
import { browse, useFighter, type View } from './context';
import { KitRow, Token } from './KitRow';

export function KitList() {
  const { editor, view, gang, fighter, market } = useFighter();
  const carried = [...market.gear, ...market.ammo, ...market.weapons];
  const refit = (weapon: Weapon) => weaponUnder(fighter, weapon, gang.books);
  const textOf = (item: Ware) => wareTextUnder(fighter, item, gang.books);
  const { weapons, armour, loose } = holdingsOf(fighter);
  const handless = handlessProfileOf(fighter);
  const isOwn = (slot: number) => handless && !addedSlots(fighter, handless).includes(slot);
  const grip = weapons.length && !handless ? gripFor(weapons, 0) : [];
  const take = priceTags(fighter, market);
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
      <KitRow
        item={refit(weapon)}
        brief={weaponLine(refit(weapon))}
        about={textOf(weapon)}
        price={priceOf(plainOf(weapon).name)}
        held={grip.includes(slot)}
        onRemove={isOwn(slot) ? undefined : () => apply(withoutWeapon(fighter, slot))}
      >
        {slot > 0 && !handless && (
          <Tool label={`Move ${weapon.name} up`} onClick={() => apply(withWeaponRaised(fighter, slot))}>
            ↑
          </Tool>
        )}
        {!handless && shopOf(market).fittingsFor(weapon).length > 0 && (
          <Tool label={`Ammo and fittings for ${weapon.name}`} onClick={() => browse(view, 'Armoury', FITTINGS, slot)}>
            <Glyph body={wrench} />
          </Tool>
        )}
      </KitRow>
      {weapon.fittings.length > 0 && (
        <ul class="tokens fitted">
          {weapon.fittings.map(({ id, name }, place) => (
            <Token
              key={place}
              name={name}
              about={textOf(findNamed(carried, 'fitting', id))}
              price={priceOf(name, 1, true)}
              onRemove={handless && isMount({ id }) ? undefined : () => apply(withoutFitting(fighter, slot, place))}
            />
          ))}
        </ul>
      )}
    </li>
  );

  function looseRow(name: string) {
    const plain = findNamed(carried, 'gear', name);
    const item = isWeapon(plain) ? refit(plain) : plain;
    const { length: count } = loose.filter((other) => other === name);
    return (
      <li key={name}>
        <KitRow
          item={item}
          count={count}
          brief={isWeapon(item) ? weaponLine(item) : textOf(plain)}
          about={textOf(plain)}
          price={priceOf(name, count)}
          onRemove={() => apply(withoutLoose(fighter, name))}
        >
          {isWeapon(item) && (
            <Tool label={`One more ${name}`} onClick={() => apply(withWare(fighter, item))}>
              +
            </Tool>
          )}
        </KitRow>
      </li>
    );
  }

  return (
    <div class="kit-list">
      <h3 {...hint('The first weapon starts in hand, with the next that fits beside it.')}>Weapons</h3>
      <ul aria-label="Weapons">
        {weapons.map(weaponRow)}
        {!weapons.length && !handless && <li>{gap('Buy a weapon', 'Armoury', 'Basic')}</li>}
      </ul>
      {(!handless || fighter.armour || loose.length > 0) && (
        <>
          <h3>Armour and gear</h3>
          <ul aria-label="Armour and gear">
            <li>
              {armour ? (
                <KitRow
                  item={armour}
                  brief={armourBrief(fighter, armour, gang.books)}
                  about={textOf(armour)}
                  price={take(({ kind }) => kind === 'armour')}
                  onRemove={() => apply(withoutArmour(fighter))}
                />
              ) : (
                gap('Buy armour', 'Armoury', 'Armour')
              )}
            </li>
            {[...new Set(loose)].map(looseRow)}
          </ul>
        </>
      )}
      <h3>{handless ? 'Rules' : 'Skills'}</h3>
      <ul class="tokens" aria-label="Skills known">
        {learntOf(market, fighter).map((learnt) => (
          <Token
            key={learntName(learnt)}
            name={learntName(learnt)}
            about={effectUnder(learnt.skill, gang.books)}
            onRemove={
              (handless && skillsOf(market, handless).includes(learnt.skill)) ||
              creationOf(market, { skills: [learnt.skill.name] })
                ? undefined
                : () =>
                    editor.changeFighter({ skills: withLevels(market, fighter, { ...learnt, level: -learnt.level }) })
            }
          />
        ))}
        {!handless && <li>{gap('Learn a skill', 'Skills')}</li>}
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
