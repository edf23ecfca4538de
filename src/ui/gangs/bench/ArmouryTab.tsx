import './wares.css';
import { useState } from 'preact/hooks';
import { isHandWeapon } from '../../../content/arms';
import { Choices } from '../../common/controls/Choices';
import { SearchBox } from '../../common/controls/SearchBox';
import { Switch } from '../../common/controls/Switch';
import { Icon } from '../../common/Icon';
import { useFighter } from '../builder/context';
import { holdingsOf, withWare } from '../model/holdings';
import { offerOf } from '../model/offers';
import { FITTINGS, shopOf } from './aisles';
import { WareRow } from './WareRow';

/** A first letter or two match nearly everything. */
const MOST_FOUND = 30;

export function ArmouryTab() {
  const { view, gang, fighter, market } = useFighter();
  const { aisles, fittingsFor, search } = shopOf(market);
  const [legalOnly, setLegalOnly] = useState(false);
  const typed = view.search.value.trim();
  const aisle = typed ? undefined : view.aisle.value;
  const { weapons } = holdingsOf(fighter);
  const fitting = aisle === FITTINGS;
  const slot = fitting && weapons.length ? Math.min(view.slot.value, weapons.length - 1) : undefined;
  const forSlot = slot === undefined ? [] : fittingsFor(weapons[slot]);
  const stocked = aisle ? (fitting ? forSlot : aisles[aisle]) : search(typed);
  const found = stocked.filter(({ availability }) => !view.commonOnly.value || availability === 'common');
  const wares = aisle ? found : found.slice(0, MOST_FOUND);
  const filtered = wares.length ? 'Nothing here is legal for this fighter.' : 'Nothing here is on the common list.';
  const weapon = wares.find((item) => 'hands' in item && isHandWeapon(item));
  const laden =
    weapon && offerOf(gang, fighter, withWare(fighter, weapon)).faults.find(({ rule }) => rule === 'weapons')?.reason;
  const nothing = typed
    ? `Nothing in the armoury matches “${typed}”.`
    : weapons.length
      ? 'Nothing goes on this weapon.'
      : 'Ammunition and sights go on a weapon. Buy one first.';
  return (
    <>
      <div class="counter">
        <SearchBox
          label="Search the armoury"
          value={view.search.value}
          onChange={(text) => {
            view.search.value = text;
          }}
        />
        <Switch
          on={view.commonOnly.value}
          onChange={(on) => {
            view.commonOnly.value = on;
          }}
        >
          Common only
        </Switch>
        <Switch on={legalOnly} onChange={setLegalOnly}>
          Legal only
        </Switch>
      </div>
      <div class="chips">
        <Choices
          label="Shelf"
          options={Object.keys(aisles).map((name) => ({ value: name, name }))}
          value={aisle ?? ''}
          onChange={(name) => {
            view.search.value = '';
            view.aisle.value = name;
          }}
        />
      </div>
      {slot !== undefined && (
        <div class="chips">
          <small>For</small>
          <Choices
            label="Weapon to fit"
            options={weapons.map(({ name }, value) => ({ value, name: `${value + 1}. ${name}` }))}
            value={slot}
            onChange={(value) => {
              view.slot.value = value;
            }}
          />
        </div>
      )}
      {laden && (
        <p class="why-not">
          <Icon name="warning" /> No room for another. {laden}
        </p>
      )}
      <div class="scroller" key={`${aisle} ${slot} ${typed}`}>
        <ul class="wares">
          {wares.map((item) => (
            <WareRow key={item.id} item={item} slot={slot} legalOnly={legalOnly} told={laden} />
          ))}
        </ul>
        <p class="nothing">{stocked.length ? filtered : nothing}</p>
        {found.length > wares.length && <p class="note">{found.length - MOST_FOUND} more match. Keep typing.</p>}
      </div>
    </>
  );
}
