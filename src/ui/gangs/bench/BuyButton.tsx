import { useMemo } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import type { FighterFile } from '../../../content/gang';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { useFighter } from '../builder/context';
import { countOf, holdingsOf, isArmour, isSingle, type Ware, withWare } from '../model/holdings';
import { isTooDear, offerOf } from '../model/offers';
import { handlessProfileOf, withMountedGun } from '../model/stable';
import { Thrones } from '../parts/Thrones';
import { FITTINGS } from './aisles';

/** A gun for a vehicle or a beast comes with its mount. */
const withBought = (fighter: FighterFile, item: Ware, slot?: number) =>
  slot === undefined && 'hands' in item && handlessProfileOf(fighter)
    ? withMountedGun(fighter, item)
    : withWare(fighter, item, slot);

/** `slot` is the weapon that it would go on. */
export function useOffer(item: Ware, slot?: number) {
  const { gang, fighter } = useFighter();
  const { stats, weapons, armour, save, gear, skills, leader, profile } = fighter;
  const { price, faults } = useMemo(
    () => offerOf(gang, fighter, withBought(fighter, item, slot)),
    [item, slot, stats, weapons, armour, save, gear, skills, leader, profile, gang.books],
  );
  const count = countOf(fighter, item, slot);
  const owned = count > 0 && isSingle(item, slot);
  const reasons = [
    ...new Set(faults.map(({ reason }) => reason)),
    ...(isTooDear(gang, price) ? ['Over the budget.'] : []),
  ];
  return { item, slot, price, count, owned, whyNot: owned ? [] : reasons };
}

/** What breaks a rule can still be bought, so that a fighter can be put together in any order. */
export function BuyButton({ offer: { item, slot, price, owned, whyNot } }: { offer: ReturnType<typeof useOffer> }) {
  const { editor, view, fighter } = useFighter();
  function buy() {
    const changed = withBought(fighter, item, slot);
    if (owned || !editor.replaceFighter(changed)) return;
    playSound('click');
    if (!('tags' in item && item.tags.includes('launcher'))) return;
    // A launcher fires nothing until it has a supply.
    view.tab.value = 'Armoury';
    view.search.value = '';
    view.aisle.value = FITTINGS;
    view.slot.value = holdingsOf(changed).weapons.length - 1;
  }
  return (
    <button type="button" class="button buy" aria-disabled={owned} {...hint(whyNot.join(' '))} onClick={buy}>
      {whyNot.length > 0 && <Icon name="warning" />}
      {owned ? 'Owned' : isArmour(item) && fighter.armour ? 'Swap' : 'Buy'} <span class="unseen">{item.name}</span>
      {!owned && <Thrones amount={price} />}
    </button>
  );
}
