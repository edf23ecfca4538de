import type { Weapon } from '../../../content/items';
import { type Item, itemOf } from '../weapons/catalogue';
import { isNatural } from '../weapons/natural';
import type { Pair } from './skeleton';

/** Where on the body each weapon goes. */
export interface Loadout {
  hands: Pair<Item | undefined>;
  /** The far hand supports the near hand's weapon. */
  twoHanded: boolean;
  wrists: Item[];
  slung: Item | undefined;
  holstered: boolean;
  /** They hang on the belt, and are never held. */
  explosives: Item[];
}

/** The far hand leads, so it takes a shield before a pistol, and a pistol before a blade. */
const LEADS: Record<Item['carry'], number> = {
  shield: 3,
  pistol: 2,
  blade: 1,
  gauntlet: 1,
  wrist: 0,
  rifle: 0,
  heavy: 0,
  great: 0,
  belt: 0,
};
const isLong = ({ carry }: Item) => carry === 'rifle' || carry === 'heavy' || carry === 'great';

/** The `missing` have been lost or used up. */
export function loadoutOf(
  weapons: readonly Weapon[],
  held: readonly number[],
  missing: readonly number[] = [],
): Loadout {
  const items = weapons
    .map(itemOf)
    .filter(({ index }) => !isNatural(weapons[index]))
    .filter(({ index }) => held.includes(index) || !missing.includes(index));
  const stowed = items.filter(({ index }) => !held.includes(index));
  const gripped = items
    .filter(({ index, carry }) => held.includes(index) && carry !== 'wrist' && carry !== 'belt')
    .sort((first, second) => LEADS[first.carry] - LEADS[second.carry]);
  const only = gripped.length === 1 ? gripped[0] : undefined;
  return {
    hands: only && LEADS[only.carry] > LEADS.blade ? [undefined, only] : [gripped[0], gripped[1]],
    twoHanded: only !== undefined && isLong(only),
    // Gloves come in pairs.
    wrists: items.filter(({ carry }) => carry === 'wrist').flatMap((item) => (item.coversHand ? [item, item] : item)),
    slung: stowed.find(isLong) ?? stowed.find(({ carry }) => carry === 'shield'),
    holstered: stowed.some(({ carry }) => carry === 'pistol'),
    explosives: items.filter(({ carry }) => carry === 'belt'),
  };
}

/** Which hand uses a weapon: 0 is the near one, which also throws punches. */
export const handOf = ({ hands }: Loadout, weapon: number | null) => (hands[1]?.index === weapon ? 1 : 0);
