import type { Traits } from '../trait';

export const STEALTH: Traits = {
  ambush: {
    name: 'Ambush',
    summary:
      'Acts before everyone else in round 1. Among ambushers, the higher Initiative goes first. When its base is attacked, it begins unspotted and awake.',
    feat: (feat) => feat === 'actFirst',
  },
  'night-owl': {
    name: 'Night Owl',
    summary: 'At night, shots at it are at −3 instead of −1.',
    targeted({ veils }) {
      if (veils.some(({ label }) => label === 'Night')) veils.push({ label: 'Night Owl', value: -2 });
    },
  },
  'escape-artist': {
    name: 'Escape Artist',
    summary: 'If captured, escapes with all its kit on a 2+.',
    campaignOnly: true,
  },
  evade: {
    name: 'Evade',
    summary: 'Shots at it are at −1 while it has no cover, and no night, smoke or sprint already hinders them.',
    targeted(shot) {
      shot.lastResort = { label: 'Evade', value: -1 };
    },
  },
  infiltration: {
    name: 'Infiltration',
    summary: 'When stealing into enemy ground, it is spotted only on a roll of 1.',
    feat: (feat) => feat === 'infiltrate',
  },
  'sneak-up': {
    name: 'Sneak Up',
    summary:
      'When it charges unspotted with a melee weapon, a passed Initiative test gives it one free hit and no fight. A kill leaves it unspotted.',
    feat: (feat) => feat === 'sneakUp',
  },
};
