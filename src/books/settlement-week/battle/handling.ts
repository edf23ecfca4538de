// The weaponsmith's work that a weapon's figures cannot hold.
import { plainThreshold } from '../../../rules/roll';
import type { Trait, Traits } from '../../../traits/trait';
import { JOBS, SECOND_BARREL } from './fittings';

const pointed = (by: number): Partial<Trait> => ({
  strike(strike) {
    strike.strength = Math.max(1, strike.strength + by);
  },
});

const HOOKS: Record<string, Partial<Trait>> = {
  'quick-loader': {
    ammo({ mends }) {
      mends.push(plainThreshold('Quick loader', 5));
    },
  },
  'stiff-breech': {
    brace(stance) {
      stance.roots = true;
    },
    shoot({ reaction, hit }) {
      if (reaction === 'watch') hit.push({ label: 'Stiff breech', value: -1 });
    },
  },
  lightened: { borne: 'light-load' },
  heavier: { borne: 'heavy-load' },
  'honed-point': pointed(1),
  'dull-point': pointed(-1),
};

export const HANDLING: Traits = {
  ...Object.fromEntries(JOBS.map(({ id, name, summary }) => [id, { name, summary, ...HOOKS[id] }])),
  'second-barrel': { name: 'Second barrel', summary: SECOND_BARREL },
  'light-load': {
    name: 'Light load',
    summary: 'With a lightened gun, it may go 1 cell further and still shoot.',
    stride(stride) {
      stride.keeps++;
    },
  },
  'heavy-load': {
    name: 'Heavy load',
    summary: 'With an overweight gun, it runs 1 cell less.',
    stride(stride) {
      stride.run--;
    },
  },
};
