import { SHIELDED_EYES } from './gear';
import type { Traits } from './trait';

export const BIONICS: Traits = {
  'bionic-eye': {
    name: 'Bionic eye',
    summary: 'Ignores night, shoots through smoke at −1, and re-rolls a failed test against a photon flash.',
    ...SHIELDED_EYES,
    shoot(shot) {
      shot.seesInDark = true;
    },
  },
  'bionic-leg': {
    name: 'Bionic leg',
    summary: '+1 Attack. A second adds nothing.',
    stats(stats) {
      stats.a++;
    },
  },
  'bionic-arm': {
    name: 'Bionic arm',
    summary: '+1 Strength. A second adds nothing.',
    stats(stats) {
      stats.s++;
    },
  },
  'bionic-hand': {
    name: 'Bionic hand',
    summary: '+2 to the test to keep its footing at an edge. In a campaign it mends an injured hand.',
    test({ against, modifiers }) {
      if (against === 'footing') modifiers.push({ label: 'Bionic hand', value: 2 });
    },
  },
  'lobo-chip': {
    name: 'Lobo-chip',
    summary: 'Cures Frenzy and Stupidity, and lowers Initiative to 1.',
    outfit(kit) {
      kit.traits = kit.traits.filter((id) => id !== 'frenzy' && id !== 'stupidity');
    },
    stats(stats) {
      stats.i = 1;
    },
  },
  'skull-chip': {
    name: 'Skull chip',
    summary: 'Re-rolls any failed Initiative test.',
    test(test) {
      if (test.stat === 'i') test.reroll = 'Skull chip';
    },
  },
  'bionic-finger': { name: 'Bionic finger', summary: 'Mends an injured hand, by a ruling.', campaignOnly: true },
  'concealed-blade': {
    name: 'Concealed blade',
    summary:
      'A captive may try once to cut itself loose: killed on 1, caught on 2, free without its kit on 3, and free on 4+.',
    campaignOnly: true,
  },
  'misc-bionic-implant': {
    name: 'Misc bionic implant',
    summary: 'Mends one lasting injury that no other bionic covers, by a ruling.',
    campaignOnly: true,
  },
};
