import { MELEE_QUALITIES } from './meleeQualities';
import { RANGED_QUALITIES } from './rangedQualities';
import type { Trait } from './trait';

export const CORE_TRAITS: Record<string, Trait> = {
  ...MELEE_QUALITIES,
  ...RANGED_QUALITIES,
  powered: {
    name: 'Powered',
    summary: 'Saves on 2D6, and gives its wearer +1 Strength.',
    stats(stats) {
      stats.s++;
    },
    defend(strike) {
      strike.saveDice = 2;
    },
  },
  night: {
    name: 'Night',
    summary: 'Every shot is at −1 to hit.',
    shoot(shot) {
      shot.hit.push({ label: 'Night', value: -1 });
    },
  },
};
