import { RUN } from '../../battle/world';
import type { Weapon } from '../../content/items';
import { plainThreshold } from '../../rules/roll';
import type { Traits } from '../trait';

const isSidearm = ({ kind, hands, template, tags }: Weapon) =>
  kind === 'pistol' && hands < 2 && !template && !tags.includes('tool');

export const SHOOTING: Traits = {
  'crack-shot': {
    name: 'Crack Shot',
    summary: 'Re-rolls a natural 1 to hit.',
    shoot({ rerollsOfOne }) {
      rerollsOfOne.push('Crack Shot');
    },
  },
  'fast-shot': {
    name: 'Fast Shot',
    summary: 'Its overwatch hits a charger on a 5+ instead of a 6.',
    shoot(shot) {
      shot.snap = plainThreshold('Fast Shot', 5);
    },
  },
  gunslinger: {
    name: 'Gunslinger',
    summary: 'May fire two one-handed pistols at one target as its attack.',
    outfit(kit) {
      if (kit.weapons.filter(isSidearm).length < 2) return;
      kit.weapons = kit.weapons.map((weapon) =>
        isSidearm(weapon) ? { ...weapon, tags: [...weapon.tags, 'paired'] } : weapon,
      );
    },
  },
  'hip-shooting': {
    name: 'Hip Shooting',
    summary: 'May shoot after a run of up to 8 cells, at −1 and without sights, but not with a heavy weapon.',
    stride(stride) {
      stride.keeps = RUN;
    },
    shoot({ ran, hit }) {
      if (ran) hit.push({ label: 'Hip Shooting', value: -1 });
    },
  },
  marksman: {
    name: 'Marksman',
    summary:
      '+1 to hit with a stub carbine, autogun, lasgun, hellgun, boltgun, bolt-action sniper rifle, long-las or Nomad rifle.',
    shoot({ weapon, hit }) {
      // A combi-weapon's second barrel is no rifle.
      if (weapon.tags.includes('rifle') && !weapon.uses) hit.push({ label: 'Marksman', value: 1 });
    },
  },
  'double-tap': {
    name: 'Double-tap',
    summary: 'A natural 6 that hits a fighter scores one more ordinary hit.',
    shoot(shot) {
      shot.hitsPerSix = 1;
    },
  },
};
