// The five upgrades. Those that change a weapon's figures do so once the book's own have been written.
import { raised } from '../../../content/amount';
import type { Kit } from '../../../content/gang';
import type { Load, Weapon } from '../../../content/items';
import { plainThreshold } from '../../../rules/roll';
import type { Traits } from '../../../traits/trait';
import { withQuality, withWeapons } from '../../refitting';
import { PIERCING, RANGED_PIERCING } from '../combat/profiles';

const [RANGE, AIM, FORCE, MAGAZINE, EDGE] = ['range', 'aim', 'force', 'magazine', 'edge'].map((id) => `crafted-${id}`);
const FURTHER = 1.5;
const SURER = { label: 'Master-crafted', value: 1 };

type Figures = Partial<Pick<Load, 'range' | 'template' | 'strength' | 'clip' | 'saveMod'>>;

/** Each is given a weapon's figures, or those that one of its loads has of its own. */
const UPGRADES: Record<string, (figures: Figures) => Figures> = {
  [RANGE]: ({ range, template }) => ({
    ...(range && { range: Math.ceil(FURTHER * range) }),
    ...(template?.shape === 'cone' && { template: { ...template, size: Math.ceil(FURTHER * template.size) } }),
  }),
  [FORCE]: ({ strength }) => (strength ? { strength: raised(strength, 1) } : {}),
  [MAGAZINE]: ({ clip }) => (clip ? { clip: 2 * clip } : {}),
  [EDGE]: ({ saveMod }) => (saveMod === undefined ? {} : { saveMod: Math.min(saveMod, -RANGED_PIERCING) }),
};

function upgraded(weapon: Weapon, id: string): Weapon {
  const upgrade = UPGRADES[id];
  if (!upgrade) return weapon;
  const loads = weapon.loads.map((load) => (load.without.includes(id) ? load : { ...load, ...upgrade(load) }));
  return { ...weapon, ...upgrade(weapon), loads };
}

export const withUpgrades = (kit: Kit) =>
  withQuality(
    withWeapons(kit, (weapon) => weapon.traits.reduce(upgraded, weapon)),
    PIERCING,
    ({ traits }) => traits.includes(EDGE),
  );

export const MASTER_CRAFTING: Traits = {
  [RANGE]: { name: 'Master-crafted range', summary: 'Its range is half as long again.' },
  [AIM]: {
    name: 'Master-crafted aim',
    summary: 'A gun has +1 to hit, and a melee weapon +1 WS.',
    shoot({ hit }) {
      hit.push(SURER);
    },
    fight({ weaponSkill }, { kit, held }) {
      const isWielded = held.some(
        (slot) => kit.weapons[slot].kind === 'melee' && kit.weapons[slot].traits.includes(AIM),
      );
      if (isWielded && !weaponSkill.includes(SURER)) weaponSkill.push(SURER);
    },
  },
  [FORCE]: { name: 'Master-crafted force', summary: '+1 Strength.' },
  [MAGAZINE]: {
    name: 'Master-crafted magazine',
    summary: 'Its magazine holds twice as much. If it makes ammo rolls, it ignores a failure on a 4+.',
    ammo({ mends }) {
      mends.push(plainThreshold('Master-crafted magazine', 4));
    },
  },
  [EDGE]: { name: 'Master-crafted piercing', summary: 'It is Armour Piercing.' },
};
