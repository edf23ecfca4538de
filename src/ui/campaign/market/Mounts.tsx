import type { Item } from '../../../campaign/members/kit';
import type { FighterFile } from '../../../content/gang';
import type { Profile } from '../../../content/profile';
import { isAmmo, isWeapon } from '../../../gang/fittings';
import { TWIN_MOUNT } from '../../../gang/stable/creatures';
import { isMountable } from '../../../gang/stable/rules';
import { qualityOf } from '../../../present/qualities';
import { Switch } from '../../common/controls/Switch';
import { hint } from '../../common/hint';
import { fittingsFor, WEAPON_AISLES } from '../../gangs/bench/aisles';
import { costOf } from '../../gangs/model/appraisal';
import { wareText } from '../../gangs/model/effects';
import { holdingsOf, plainOf, withoutFitting, withoutWeapon, withWare } from '../../gangs/model/holdings';
import { addedSlots, withMount, withMountedGun } from '../../gangs/model/stable';
import { Thrones } from '../../gangs/parts/Thrones';
import { ItemCard } from '../gang/ItemCard';
import { useOwnGang } from '../gang/Outfitting';

interface MountsProps {
  profile: Profile;
  fighter: FighterFile;
  onChange(fighter: FighterFile): void;
}

const isCommon = ({ availability }: Item) => availability === 'common';

function Mounted({ slot, fighter, onChange }: MountsProps & { slot: number }) {
  const gun = holdingsOf(fighter).weapons[slot];
  const twin = gun.fittings.some(({ id }) => id === TWIN_MOUNT);
  const extras = (
    <div class="extras">
      {!gun.template && (
        <span {...hint(qualityOf('twin-linked').summary)}>
          <Switch on={twin} onChange={(on) => onChange(withMount(fighter, slot, on))}>
            Twin-linked <Thrones amount={plainOf(gun).cost} />
          </Switch>
        </span>
      )}
      {fittingsFor(gun)
        .filter((item) => isCommon(item) && (isAmmo(item) || isWeapon(item)))
        .map((item) => {
          const place = gun.fittings.findIndex(({ id }) => id === item.id);
          const toggled = () => (place < 0 ? withWare(fighter, item, slot) : withoutFitting(fighter, slot, place));
          return (
            <span key={item.id} {...hint(wareText(item))}>
              <Switch on={place >= 0} onChange={() => onChange(toggled())}>
                {item.name} <Thrones amount={item.cost} />
              </Switch>
            </span>
          );
        })}
    </div>
  );
  return (
    <ItemCard item={gun} owned aside={extras}>
      <button type="button" class="button buy" onClick={() => onChange(withoutWeapon(fighter, slot))}>
        Take off <span class="unseen">{gun.name}</span>
      </button>
    </ItemCard>
  );
}

/** The guns that are ordered with a vehicle or a beast. */
export function Mounts(props: MountsProps) {
  const { profile, fighter, onChange } = props;
  const { game } = useOwnGang();
  const slots = addedSlots(fighter, profile);
  const guns = Object.values(WEAPON_AISLES)
    .flat()
    .filter((gun) => slots.length < profile.mounts && isCommon(gun) && isMountable(game.rules.market, gun));
  return (
    <section>
      <h3>
        Mounted guns{' '}
        <small>
          {slots.length} of {profile.mounts}. They are fitted as it is bought
        </small>
      </h3>
      <ul class="wares">
        {slots.map((slot) => (
          <Mounted key={slot} slot={slot} {...props} />
        ))}
        {guns.map((gun) => {
          const armed = withMountedGun(fighter, gun);
          return (
            <ItemCard key={gun.id} item={gun}>
              <button type="button" class="button buy" onClick={() => onChange(armed)}>
                Mount <span class="unseen">{gun.name}</span>{' '}
                <Thrones amount={costOf(armed).total - costOf(fighter).total} />
              </button>
            </ItemCard>
          );
        })}
      </ul>
    </section>
  );
}
