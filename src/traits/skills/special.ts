import { plainThreshold } from '../../rules/roll';
import type { Traits } from '../trait';

export const SPECIAL: Traits = {
  chemist: {
    name: 'Chemist',
    summary:
      'Takes a drug before each battle. On a D6: 1 is −1 to everything, 2 is +1 BS, 3 is +1 Initiative, 4 is +1 Strength, 5 is +1 Wound and 6 is Frenzy.',
    prepare({ tables }) {
      tables.push({
        cause: 'Chemist',
        marks: ['bad-batch', 'eagle-eye', 'speed', 'steroids', 'painkillers', 'frenzy'],
      });
    },
  },
  fixer: {
    name: 'Fixer',
    summary: 'May hunt for one chosen rare item: found on a 5+, and a serious injury on a 1.',
    campaignOnly: true,
  },
  inventor: {
    name: 'Inventor',
    summary: 'Each week, on a 6, builds a random rare item for nothing.',
    campaignOnly: true,
  },
  medic: {
    name: 'Medic',
    summary: 'Can treat a Down friend with a medi-pack. In a campaign, re-rolls one serious injury after each battle.',
    feat: (feat, { kit }) => feat === 'heal' || (feat === 'treat' && kit.traits.includes('medi-pack')),
  },
  specialist: {
    name: 'Specialist',
    summary: 'May carry special weapons.',
  },
  weaponsmith: {
    name: 'Weaponsmith',
    summary: 'Ignores a failed ammo roll, and so any explosion, on a 4+.',
    ammo({ mends }) {
      mends.push(plainThreshold('Weaponsmith', 4));
    },
  },
};
