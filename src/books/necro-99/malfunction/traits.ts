import type { Traits } from '../../../traits/trait';
import { BLOWN_APART, planMalfunction } from './chart';

export const TRAITS: Traits = {
  dangerous: {
    name: 'Dangerous',
    summary:
      'Each natural 6 to hit also brings a malfunction on a 1–3. Then a 1 kills its user, a 2–3 ruins it and hits its user, and a 4–6 pins its user.',
    shoot(shot, fighter, context) {
      shot.hazard = (slot) => planMalfunction(context, fighter, slot);
    },
  },
  [BLOWN_APART]: {
    name: 'Blown apart',
    summary: 'Its own weapon has exploded. It is dead, and the weapon is destroyed.',
  },
};
