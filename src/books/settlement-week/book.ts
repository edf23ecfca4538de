import type { CampaignBook } from '../../campaign/rules';
import { gangOf, memberOf } from '../../campaign/step';
import { readTables } from '../../campaign/tables/table';
import { seeSmith, seeSurgeon } from './shopping';
import { repairBodges, revealBodges } from './smithy/bodges';
import { SMITHY_COMMANDS, SMITHY_EFFECTS } from './smithy/orders';
import { ASKING_EFFECTS } from './town/asking';
import { FIND_EFFECTS, valueVases, wipeBlades } from './town/finds';
import { JAIL_EFFECTS, serveTime } from './town/jail';
import { MISHAP_EFFECTS } from './town/mishaps';
import { MONEY_EFFECTS, whyInDebt } from './town/money';
import { forgetOutings, goOut, linger, OUTING_EFFECTS } from './town/outings';
import { forgetRefusals, SELLING_EFFECTS } from './town/selling';
import { SIDE_SHOW_EFFECTS } from './town/sideShows';
import { operate, SURGERY_EFFECTS } from './town/surgery';

export const SETTLEMENT_COMMANDS = { linger, operate, ...SMITHY_COMMANDS };

export const SETTLEMENT_WEEK: CampaignBook = {
  id: 'settlement-week',
  name: 'Settlement week',
  tables: readTables(
    import.meta.glob('../../../assets/campaign/books/settlement-week/*.json', { eager: true, import: 'default' }),
  ),
  effects: {
    ...ASKING_EFFECTS,
    ...OUTING_EFFECTS,
    ...MONEY_EFFECTS,
    ...SIDE_SHOW_EFFECTS,
    ...MISHAP_EFFECTS,
    ...FIND_EFFECTS,
    ...JAIL_EFFECTS,
    ...SELLING_EFFECTS,
    ...SURGERY_EFFECTS,
    ...SMITHY_EFFECTS,
  },
  commands: SETTLEMENT_COMMANDS,
  hooks: {
    visited(step, scope) {
      repairBodges(step, scope);
      goOut(step, scope, memberOf(step, scope.member));
      // Before the computer sells what is in its stash.
      seeSurgeon(step, gangOf(step, scope.gang));
    },
    whyNotTrade: whyInDebt,
    mustered: revealBodges,
    fielded(step, scope, member) {
      wipeBlades(step, scope, member);
      valueVases(step, scope, member);
    },
    dayEnded: serveTime,
    weekEnded({ campaign }) {
      campaign.members.forEach(forgetOutings);
      campaign.gangs.forEach(forgetRefusals);
    },
    shops: seeSmith,
  },
};
