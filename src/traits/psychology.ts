import type { Traits } from './trait';

export const PSYCHOLOGY: Traits = {
  fear: {
    name: 'Fear',
    summary:
      'An enemy tests Leadership to charge it, or loses the activation. One that it charges tests too, or has no overwatch and one attack die.',
    dread: () => ({ cause: 'Fear', modifiers: [], breaks: false }),
  },
  terror: {
    name: 'Terror',
    summary: 'As Fear, with the test at −1. An enemy who fails when charged is also broken.',
    dread: () => ({ cause: 'Terror', modifiers: [{ label: 'Terror', value: -1 }], breaks: true }),
  },
  frenzy: {
    name: 'Frenzy',
    summary:
      'Double Attacks, no parries and no nerve tests. With an enemy in sight, it must pass a Leadership test or go for the nearest.',
    gained: 'flies into a frenzy',
    fight(fight) {
      fight.dice.push({ label: 'Frenzy', value: fight.attacks });
      fight.cannotParry = true;
    },
    test(test) {
      if (test.against === 'nerve') test.waiver = { cause: 'Frenzy' };
    },
    activate: ({ body }) =>
      body.state === 'standing'
        ? {
            cause: 'Frenzy',
            test: { stat: 'ld', against: 'frenzy' },
            needsQuarry: true,
            pass: {},
            fail: { rages: true },
          }
        : undefined,
  },
  stupidity: {
    name: 'Stupidity',
    summary: 'Must pass a Leadership test at each activation, or do nothing but defend itself.',
    gained: 'is dazed and confused',
    activate: ({ body }) =>
      body.state === 'standing'
        ? { cause: 'Stupidity', test: { stat: 'ld', against: 'stupidity' }, pass: {}, fail: { idles: true } }
        : undefined,
  },
  hatred: {
    name: 'Hatred',
    summary: 'Against a hated enemy, re-rolls attack dice of 1 or 2, and has Leadership 10 while one is in sight.',
    hatefulLeadership: 10,
    fight(fight) {
      if (fight.hated) fight.rerollsUpTo = 2;
    },
  },
};
