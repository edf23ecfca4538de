import type { Traits } from '../../../traits/trait';
import { withQualities } from './assigning';
import { QUALITIES } from './qualities';

export const TRAITS: Traits = {
  ...QUALITIES,
  'weapon-types': {
    name: 'Weapon types and qualities',
    summary: 'Pistols and heavy weapons have rules of their own, and each weapon gains the qualities that suit it.',
    inForce: true,
    refit: withQualities,
    // Here rather than on the pistol, so that it adds to a skill's better number.
    shoot(shot) {
      if (!shot.reaction || !shot.weapon.traits.includes('quick-aim')) return;
      const bonus = { label: 'Quick to aim', value: 1 };
      shot.hit.push(bonus);
      shot.snap = { ...shot.snap, need: Math.max(2, shot.snap.need - 1), modifiers: [...shot.snap.modifiers, bonus] };
    },
  },
};
