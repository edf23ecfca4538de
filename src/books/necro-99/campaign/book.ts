import type { CampaignBook } from '../../../campaign/rules';

/** By the mark that it leaves. */
const DEATHS: Record<string, string> = {
  'burnt-to-death': 'burnt to death, and nothing in the ashes is worth keeping.',
  'blown-apart': 'was blown apart, kit and all.',
};

export const CAMPAIGN_BOOK: CampaignBook = {
  id: 'necro-99',
  name: 'Necro ’99',
  tables: {},
  effects: {},
  commands: {},
  hooks: {
    judges({ state, marks = [] }) {
      const death = marks.find((mark) => Object.hasOwn(DEATHS, mark));
      if (death && state === 'out') return { slain: DEATHS[death], destroyed: true };
    },
  },
};
