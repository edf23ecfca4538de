import type { Traits } from '../trait';

export const LEADERSHIP: Traits = {
  barter: {
    name: 'Barter',
    summary: 'At the trading post, is offered one rare item that no other gang sees.',
    campaignOnly: true,
  },
  fence: { name: 'Fence', summary: 'Sells kit for its full price instead of half.', campaignOnly: true },
  haggle: {
    name: 'Haggle',
    summary: 'May re-roll the price of a rare item, and must take the second roll.',
    campaignOnly: true,
  },
  informant: {
    name: 'Informant',
    summary:
      'Has a contact who shares news once a week. Each further visit risks losing them: on a 4+, then 3+, then 2+, then surely.',
    campaignOnly: true,
  },
  'lead-from-the-front': {
    name: 'Lead From the Front',
    summary: 'Everyone on its side has +1 to the initiative roll.',
    leadInitiative(parts) {
      parts.push({ label: 'Lead From the Front', value: 1 });
    },
  },
  'iron-will': {
    name: 'Iron Will',
    summary: 'While it stands, its side re-rolls failed nerve and bottle tests.',
    leadTest(test) {
      if (test.against === 'nerve' || test.against === 'bottle') test.reroll = 'Iron Will';
    },
  },
  inspiring: {
    name: 'Inspiring',
    summary: 'While it stands, its side has +1 to nerve and fear tests.',
    leadTest({ against, modifiers }) {
      if (against === 'nerve' || against === 'fear') modifiers.push({ label: 'Inspiring', value: 1 });
    },
  },
};
