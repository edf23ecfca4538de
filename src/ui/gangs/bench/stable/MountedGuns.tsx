import { useState } from 'preact/hooks';
import type { Profile } from '../../../../content/profile';
import { isAmmo, isWeapon } from '../../../../gang/fittings';
import { TWIN_MOUNT } from '../../../../gang/stable/creatures';
import { isMountable } from '../../../../gang/stable/rules';
import { qualityOf } from '../../../../present/qualities';
import { Choices } from '../../../common/controls/Choices';
import { Switch } from '../../../common/controls/Switch';
import { hint } from '../../../common/hint';
import { useFighter } from '../../builder/context';
import { holdingsOf, plainOf, withoutWeapon } from '../../model/holdings';
import { addedSlots, withMount } from '../../model/stable';
import { Thrones } from '../../parts/Thrones';
import { WareIcon } from '../../parts/WareIcon';
import { shopOf } from '../aisles';
import { WareRow } from '../WareRow';

function Mounted({ slot }: { slot: number }) {
  const { editor, fighter, market } = useFighter();
  const gun = holdingsOf(fighter).weapons[slot];
  const twin = gun.fittings.some(({ id }) => id === TWIN_MOUNT);
  // A template has no hit to double.
  const doubles = twin || !gun.template;
  return (
    <div class="mounted">
      <header>
        <WareIcon item={gun} />
        <b class="display">{gun.name}</b>
        {doubles && (
          <span {...hint(qualityOf('twin-linked').summary)}>
            <Switch on={twin} onChange={(on) => editor.replaceFighter(withMount(fighter, slot, on))}>
              Twin-linked <Thrones amount={plainOf(gun).cost} />
            </Switch>
          </span>
        )}
        <button type="button" class="button small" onClick={() => editor.replaceFighter(withoutWeapon(fighter, slot))}>
          Take off <span class="unseen">{gun.name}</span>
        </button>
      </header>
      <ul class="wares">
        {shopOf(market)
          .fittingsFor(gun)
          .filter((item) => isAmmo(item) || isWeapon(item))
          .map((item) => (
            <WareRow key={item.id} item={item} slot={slot} />
          ))}
      </ul>
    </div>
  );
}

export function MountedGuns({ profile }: { profile: Profile }) {
  const { fighter, market } = useFighter();
  const { weaponAisles } = shopOf(market);
  const mountable = (aisle: string) => weaponAisles[aisle].filter((gun) => isMountable(market, gun));
  const shelves = Object.keys(weaponAisles).filter((aisle) => mountable(aisle).length);
  const [shelf, setShelf] = useState('Heavy');
  const slots = addedSlots(fighter, profile);
  return (
    <section>
      <h3>
        Mounted guns{' '}
        <small>
          {slots.length} of {profile.mounts}. A rider fires one in place of its own attack
        </small>
      </h3>
      {slots.map((slot) => (
        <Mounted key={slot} slot={slot} />
      ))}
      {slots.length < profile.mounts && (
        <>
          <div class="chips">
            <Choices
              label="Shelf"
              options={shelves.map((name) => ({ value: name, name }))}
              value={shelf}
              onChange={setShelf}
            />
          </div>
          <ul class="wares">
            {mountable(shelf).map((gun) => (
              <WareRow key={gun.id} item={gun} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
