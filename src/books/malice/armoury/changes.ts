// What the book changes in everybody's kit.
import { raised } from '../../../content/amount';
import { isNatural } from '../../../content/arms';
import type { Kit } from '../../../content/gang';
import type { Load, Weapon } from '../../../content/items';
import { withQuality, withWeapons } from '../../refitting';
import { REFRACTOR } from './fields';

const MARKSMANS = ['bolt-action-sniper-rifle', 'long-las', 'stalker-pattern-boltgun', 'needle-rifle', 'nomad-rifle'];

/** The book's magazines, for when rounds are counted. */
const CLIPS: Record<string, number> = {
  'double-action-revolver': 6,
  'human-stalker-bolter': 24,
  'hot-shot-volley-gun': 80,
  'infantry-multilaser': 100,
  'leviathan-rifle': 5,
  'punisher-gatling-cannon': 200,
  'shotgun-halberd': 4,
};

const QUALITIES: Record<string, (arm: Weapon) => boolean> = {
  'malice-accurate': ({ id }) => MARKSMANS.includes(id),
  'malice-felling': ({ family }) => family === 'chain' || family === 'bolt',
  'malice-concussive': ({ id }) => id === 'thunder-hammer' || id === 'power-maul',
  'malice-hungry': ({ id, traits, ammo, clip }) =>
    (ammo !== null || Boolean(clip)) && (id === 'storm-bolter' || traits.includes('twin-linked')),
};

const swapping = (ids: string[], old: string, next: string) => ids.map((id) => (id === old ? next : id));

/** The core's are a point stronger, and may burst the gun. */
const expanding = (load: Load, { ammo }: Weapon): Load =>
  load.name === 'Dum-dum bullets' && load.traits.includes('explodes')
    ? {
        ...load,
        ammo,
        strength: load.strength && raised(load.strength, -1),
        traits: swapping(load.traits, 'explodes', 'malice-dum-dum'),
      }
    : load;

function changed(weapon: Weapon, counted: boolean): Weapon {
  const { id, traits, template, loads } = weapon;
  return {
    ...weapon,
    ...(id === 'sawed-off-shotgun' && { rapidFire: true }),
    ...(counted && Object.hasOwn(CLIPS, id) && { clip: CLIPS[id] }),
    traits: template || isNatural(weapon) ? traits : swapping(traits, 'web', 'malice-snare'),
    loads: loads.map((load) => expanding(load, weapon)),
  };
}

export function refitArmoury(kit: Kit, rules: readonly string[]): Kit {
  const counted = rules.includes('counted-rounds');
  const fitted = withWeapons({ ...kit, traits: swapping(kit.traits, 'refractor-field', REFRACTOR) }, (weapon) =>
    changed(weapon, counted),
  );
  return Object.entries(QUALITIES).reduce((sofar, [id, deserves]) => withQuality(sofar, id, deserves), fitted);
}
