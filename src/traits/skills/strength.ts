import { statsOf } from '../../rules/attack/hooks';
import type { Traits } from '../trait';

export const STRENGTH: Traits = {
  'body-slam': {
    name: 'Body Slam',
    summary: 'Scores +2 for charging instead of +1.',
    fight({ charging, score }) {
      if (charging) score.push({ label: 'Body Slam', value: 1 });
    },
  },
  'crushing-blow': {
    name: 'Crushing Blow',
    summary: '+1 Strength in a fight, after any doubling. Pistols gain nothing.',
    strike(strike) {
      if (strike.kind === 'melee' && strike.weapon?.kind !== 'pistol') strike.strength++;
    },
  },
  'head-butt': {
    name: 'Head Butt',
    summary: 'Each fight that it wins scores one more hit, at its printed Strength.',
    fight(fight, { kit }) {
      fight.bonusHit = { cause: 'Head Butt', strength: kit.stats.s };
    },
  },
  'hurl-opponent': {
    name: 'Hurl Opponent',
    summary:
      'May attack to throw. A win is then one hit at its Strength +1, and the loser goes over an edge, or into a friend who is hit too, or 2 cells back.',
    tactic: ({ attacking }) => attacking,
    fight(fight, fighter, context) {
      if (fight.tactic === 'hurl-opponent')
        fight.hurl = { cause: 'Hurl Opponent', strength: statsOf(context, fighter).s + 1 };
    },
  },
  'iron-jaw': {
    name: 'Iron Jaw',
    summary: 'Hits on it in a fight are at −1 Strength.',
    defend(strike) {
      if (strike.kind === 'melee') strike.strength = Math.max(1, strike.strength - 1);
    },
  },
  'strong-man': {
    name: 'Strong Man',
    summary: 'Wields its first two-handed melee weapon in one hand.',
    outfit({ weapons }) {
      const slot = weapons.findIndex(({ kind, hands }) => kind === 'melee' && hands === 2);
      if (slot >= 0) weapons[slot] = { ...weapons[slot], hands: 1 };
    },
  },
};
