import { plainThreshold } from '../../rules/roll';
import type { Traits } from '../trait';

export const FEROCITY: Traits = {
  'berserk-charge': {
    name: 'Berserk Charge',
    summary: 'When it charges, it has one more attack die and no parries.',
    fight(fight) {
      if (!fight.charging) return;
      fight.dice.push({ label: 'Berserk Charge', value: 1 });
      fight.cannotParry = true;
    },
  },
  'hard-as-nails': {
    name: 'Hard as Nails',
    summary: '+1 to its save, which gives it a 6 with no armour.',
    defend({ save }) {
      save.push({ label: 'Hard as Nails', value: 1 });
    },
  },
  'feel-no-pain': {
    name: 'Feel No Pain',
    summary: 'Ignores each point of damage on a 6.',
    defend(strike) {
      strike.shrug = plainThreshold('Feel No Pain', 6);
    },
  },
  'killer-reputation': {
    name: 'Killer Reputation',
    summary: 'An enemy that it charges tests Leadership. On a failure it has no overwatch, and one attack die.',
    dread: (charging) => (charging ? { cause: 'Killer Reputation', modifiers: [], breaks: false } : undefined),
  },
  'nerves-of-steel': {
    name: 'Nerves of Steel',
    summary: 'Passes its first nerve or fear test of the battle with no roll.',
    test(test) {
      if (test.against === 'nerve' || test.against === 'fear')
        test.waiver ??= { cause: 'Nerves of Steel', trait: 'nerves-of-steel' };
    },
  },
  'true-grit': {
    name: 'True Grit',
    summary:
      'Its first Out of Action result of the battle is a flesh wound instead. It can still be finished off when Down.',
    defend(strike) {
      strike.reprieve = { cause: 'True Grit', trait: 'true-grit' };
    },
  },
};
