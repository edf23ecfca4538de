import { armsOf } from '../content/arms';
import type { Kit } from '../content/gang';
import type { Weapon } from '../content/items';
import type { KitHooks } from '../gang/equip';

export const withWeapons = (kit: Kit, change: (weapon: Weapon) => Weapon): Kit => ({
  ...kit,
  weapons: kit.weapons.map(change),
});

/** Gives a trait to each weapon and each load that deserves it, judging a load as it is used. */
export const withQuality = (kit: Kit, id: string, deserves: (arm: Weapon) => boolean) =>
  withWeapons(kit, (weapon) => {
    const [own, ...loads] = armsOf({ weapons: [weapon] }).map((arm) => deserves(arm) || arm.traits.includes(id));
    if (!own && !loads.includes(true)) return weapon;
    const adding = (ids: string[]) => (ids.includes(id) ? ids : [...ids, id]);
    return {
      ...weapon,
      traits: own ? adding(weapon.traits) : weapon.traits,
      loads: weapon.loads.map((load, place) =>
        loads[place] ? { ...load, traits: adding(load.traits) } : { ...load, without: adding(load.without) },
      ),
    };
  });

/** Changes each weapon that has the trait, as the kit is put together. */
export const reworks = (id: string, change: (weapon: Weapon) => Weapon): KitHooks => ({
  borne: id,
  outfit(kit) {
    kit.weapons = kit.weapons.map((weapon) => (weapon.traits.includes(id) ? change(weapon) : weapon));
  },
});
