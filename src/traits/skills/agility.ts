import { planTest } from '../../rules/attack/planTest';
import { plainThreshold } from '../../rules/roll';
import type { Traits } from '../trait';

export const AGILITY: Traits = {
  catfall: {
    name: 'Catfall',
    summary: 'Takes no harm from a fall on a passed Initiative test. It is no help in a pit.',
    defend(strike, fighter, context) {
      if (strike.kind !== 'fall') return;
      const test = planTest(context, fighter, 'i', 'catfall');
      strike.evasions.push({ ...test, basis: { ...test.basis, label: 'Catfall' } });
    },
  },
  dodge: {
    name: 'Dodge',
    summary:
      'A further save of 6 against shots and blows, which nothing modifies. It is no help against blasts or flames.',
    defend({ kind, wards }) {
      if (kind === 'shot' || kind === 'melee') wards.unshift(plainThreshold('Dodge', 6));
    },
  },
  'jump-back': {
    name: 'Jump Back',
    summary: 'Disengages on a plain Initiative test, without the usual −1.',
    test({ against, modifiers }) {
      if (against === 'disengage') modifiers.push({ label: 'Jump Back', value: 1 });
    },
  },
  leap: {
    name: 'Leap',
    summary:
      'Jumps a gap of up to 2 cells, or one obstacle that is no wall, on a passed Initiative test. A failure is a fall or a hit.',
    feat: (feat) => feat === 'leap',
  },
  'quick-draw': {
    name: 'Quick Draw',
    summary:
      'When charged with no melee weapon or pistol in hand, takes up its best in time for the fight. In a stand-off its Initiative is doubled.',
    drawsWhenCharged: true,
    feat: (feat) => feat === 'fastDraw',
  },
  sprint: {
    name: 'Sprint',
    summary: 'Runs up to 12 cells, and after a run is at −1 to be hit until its next activation. A charge is still 8.',
    stride(stride) {
      stride.run = 12;
      stride.mark = 'sprinting';
    },
  },
};
