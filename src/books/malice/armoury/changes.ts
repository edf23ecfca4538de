// What the book changes in everybody's kit.
import { raised } from '../../../content/amount';
import { isNatural } from '../../../content/arms';
import type { Kit } from '../../../content/gang';
import type { Load, Weapon } from '../../../content/items';
import { REFRACTOR } from './fields';
import { withQuality, withWeapons } from './refitting';

const MARKSMANS = ['bolt-action-sniper-rifle', 'long-las', 'stalker-pattern-boltgun', 'needle-rifle', 'nomad-rifle'];

const QUALITIES: Record<string, (arm: Weapon) => boolean> = {
  'malice-accurate': ({ id }) => MARKSMANS.includes(id),
  'malice-felling': ({ family }) => family === 'chain' || family === 'bolt',
  'malice-concussive': ({ id }) => id === 'thunder-hammer' || id === 'power-maul',
  'malice-hungry': ({ id, traits, ammo }) => ammo !== null && (id === 'storm-bolter' || traits.includes('twin-linked')),
};

const swapping = (ids: string[], old: string, next: string) => ids.map((id) => (id === old ? next : id));

/** The core's are a point stronger, and may burst the gun. */
const expanding = (load: Load): Load =>
  load.name === 'Dum-dum bullets' && load.traits.includes('explodes')
    ? {
        ...load,
        strength: load.strength && raised(load.strength, -1),
        traits: swapping(load.traits, 'explodes', 'malice-dum-dum'),
      }
    : load;

function changed(weapon: Weapon): Weapon {
  const { id, traits, template, loads } = weapon;
  return {
    ...weapon,
    ...(id === 'sawed-off-shotgun' && { rapidFire: true }),
    traits: template || isNatural(weapon) ? traits : swapping(traits, 'web', 'malice-snare'),
    loads: loads.map(expanding),
  };
}

export function refitArmoury(kit: Kit): Kit {
  const fitted = withWeapons({ ...kit, traits: swapping(kit.traits, 'refractor-field', REFRACTOR) }, changed);
  return Object.entries(QUALITIES).reduce((sofar, [id, deserves]) => withQuality(sofar, id, deserves), fitted);
}
