import type { Named } from '../../content/names';
import type { Armoury } from '../../gang/equip';

export type Bearer = 'weapon' | 'fighter';

/** The traits that some item already gives to a weapon, or to a fighter. The rest belong to a battle's own workings. */
export function traitsOnOffer({ weapons, ammo, gear, armour, skills, traits }: Armoury, bearer: Bearer): Named[] {
  // A fitting's trait may only describe what the fitting has done to its weapon's figures.
  const fittings = gear.filter(({ fits, rework, adjust }) => fits.length && !rework && !Object.keys(adjust).length);
  const givers =
    bearer === 'weapon'
      ? [...weapons, ...weapons.flatMap(({ loads }) => loads), ...ammo, ...fittings]
      : [...skills, ...armour, ...gear.filter(({ fits }) => !fits.length)];
  return [...new Set(givers.flatMap((item) => item.traits))].map((id) => ({ id, name: traits[id].name }));
}
