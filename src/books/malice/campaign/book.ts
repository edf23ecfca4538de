import { useUp } from '../../../campaign/fights/supplies';
import { interrogate, questionCaptives } from '../../../campaign/gangs/interrogation';
import { thrones } from '../../../campaign/journal';
import type { CampaignBook } from '../../../campaign/rules';
import { memberOf, setTally } from '../../../campaign/step';
import { KNOCKED_OUT } from '../fighting/fatigue';
import { ammunitionPrice } from './availability';
import { soften, softeningOf } from './captives';
import { COMMERCE_COMMANDS, saleShare } from './commerce';
import { barter, seeQuartermaster } from './computer';
import { influenceOf, judgeFight, payWage, wageOf } from './influence';
import { REQUISITION_COMMANDS } from './requisition';
import { noticePurchase, raidChanceOf, rollForRaid, subtletyOf } from './subtlety';

const DOSES = ['lux', 'sedative-syringe', 'poison-syringe', 'detox'];

export const MALICE_COMMANDS = { ...REQUISITION_COMMANDS, ...COMMERCE_COMMANDS, interrogate, soften };

export const CAMPAIGN_BOOK: CampaignBook = {
  id: 'malice',
  name: 'Malice',
  tables: {},
  effects: {},
  commands: MALICE_COMMANDS,
  hooks: {
    listPrice: ammunitionPrice,
    saleShare,
    bought: noticePurchase,
    fought: judgeFight,
    barters(step, gang) {
      seeQuartermaster(step, gang);
      barter(step, gang);
    },
    orders: (step, gang) => questionCaptives(step, gang, ({ id }) => soften(step, { member: id })),
    edge: (game, { values }, on) => (on === 'interrogation' ? softeningOf(memberOf(game, String(values?.captive))) : 0),
    judges({ state, marks }) {
      if (state !== 'out') return;
      if (marks?.includes('poisoned-to-death')) return { slain: 'has died of poison.' };
      if (marks?.includes(KNOCKED_OUT)) return { subdued: true, unharmed: true };
    },
    fielded: (step, scope, member, { spent = [] }) =>
      useUp(
        step,
        scope,
        member,
        spent.filter((key) => DOSES.includes(key)),
      ),
    weekEnded(step) {
      for (const member of step.campaign.members) if (member.tallies.softened) setTally(member, 'softened', 0);
      for (const gang of step.campaign.gangs.filter(({ fallen }) => !fallen)) {
        for (const key of ['requisitions', 'privileges', 'commerce']) setTally(gang, key, 0);
        payWage(step, gang);
        rollForRaid(step, gang);
      }
    },
    standing: (game, gang) => [
      `Influence ${influenceOf(game, gang)}, for ${thrones(wageOf(game, gang))} a week.`,
      `Subtlety ${subtletyOf(gang)}, with a ${raidChanceOf(gang)}% chance of a raid.`,
    ],
  },
};
