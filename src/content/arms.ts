// An arm is one way to use a weapon. A fighter's arms are numbered by slot: its weapons first, and then their loads.
import type { Kit } from './gang';
import type { Weapon } from './items';

export interface Arm extends Weapon {
  /** The slot of the weapon that is held to use it. */
  host: number;
  /** The slot whose ammunition and uses it draws on. */
  supply: number;
}

const known = new WeakMap<readonly Weapon[], Arm[]>();

export function armsOf({ weapons }: Pick<Kit, 'weapons'>): readonly Arm[] {
  let arms = known.get(weapons);
  if (arms) return arms;
  arms = weapons.map((weapon, slot) => ({ ...weapon, host: slot, supply: slot }));
  for (const [host, weapon] of weapons.entries()) {
    for (const { name, traits, without, separate, ...figures } of weapon.loads) {
      arms.push({
        ...weapon,
        ...figures,
        ...Object.fromEntries(weapon.keeps.map((figure) => [figure, weapon[figure]])),
        name: `${weapon.name} (${name.toLowerCase()})`,
        traits: [...weapon.traits.filter((id) => !without.includes(id) && !traits.includes(id)), ...traits],
        loads: [],
        host,
        supply: separate ? arms.length : host,
      });
    }
  }
  known.set(weapons, arms);
  return arms;
}

export const armOf = (kit: Pick<Kit, 'weapons'>, slot: number) => armsOf(kit)[slot];

/** Explosives are used straight from the belt, and never take a hand. */
export const isHandWeapon = ({ kind }: Weapon) => kind !== 'explosive';

/** A creature or a vehicle is born with it. */
export const isNatural = ({ tags }: Pick<Weapon, 'tags'>) => tags.includes('natural');

export const GUN_KINDS = ['pistol', 'basic', 'special', 'heavy'];

/** Made, and fired rather than thrown or swung. */
export const isGun = (weapon: Weapon) => GUN_KINDS.includes(weapon.kind) && !isNatural(weapon);
