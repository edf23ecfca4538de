import { plainThreshold } from '../../rules/roll';
import type { Traits } from '../trait';

export const MELEE: Traits = {
  'combat-master': {
    name: 'Combat Master',
    summary: 'When outnumbered, +1 WS for each enemy after the first.',
    fight({ outnumberedBy, weaponSkill }) {
      if (outnumberedBy) weaponSkill.push({ label: 'Combat Master', value: outnumberedBy - 1 });
    },
  },
  disarm: {
    name: 'Disarm',
    summary:
      'Before each fight, on a 5+ the opponent drops the dearest weapon in its hands. It gets the weapon back only by felling the disarmer.',
    fight(fight) {
      fight.gambits.push({
        cause: 'Disarm',
        threshold: plainThreshold('Disarm', 5),
        pass: { rivalDrops: true },
        fail: {},
      });
    },
  },
  feint: {
    name: 'Feint',
    summary: 'May give up its parries in a fight, for one more attack die each.',
    tactic: ({ parries, lesserParries, cannotParry }) => parries + lesserParries > 0 && !cannotParry,
    fight(fight) {
      if (fight.tactic === 'feint') fight.feint = 'Feint';
    },
  },
  'parry-skill': {
    name: 'Parry',
    summary:
      "One parry with any weapon or none, beside those of its weapons. A parry re-rolls the opponent's highest die if it shows 5 or 6.",
    fight(fight) {
      fight.parries++;
    },
  },
  'counter-attack': {
    name: 'Counter Attack',
    summary: "One more attack die when its parry and the opponent's cancel.",
    fight(fight) {
      fight.counter = 'Counter Attack';
    },
  },
  'step-aside': {
    name: 'Step Aside',
    summary: 'Avoids each hit in a fight on a 5+.',
    defend({ kind, evasions }) {
      if (kind === 'melee') evasions.push(plainThreshold('Step Aside', 5));
    },
  },
};
