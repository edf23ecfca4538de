// The core book's effects and commands.
import { choose } from './choices';
import { planWeek } from './computer/rota';
import { steward } from './computer/steward';
import { endDay } from './days/endDay';
import { directedIn, JOB_COMMANDS } from './days/jobs';
import { PLAN_COMMANDS } from './days/plans';
import { STRIKE_EFFECTS } from './days/strikes';
import { whyNotEndDay } from './days/whyNotEndDay';
import { CLAIM_EFFECTS } from './effects/claims';
import { FLOW_EFFECTS } from './effects/flow';
import { FORTUNE_EFFECTS } from './effects/fortune';
import { FIGHT_EFFECTS } from './fights/encounters';
import { engage, settle } from './fights/settle';
import { SPOILS_EFFECTS } from './fights/spoils';
import { CAPTIVE_COMMANDS, CAPTIVE_EFFECTS } from './gangs/captives';
import { playOn } from './gangs/ending';
import { INTELLIGENCE_COMMANDS, INTELLIGENCE_EFFECTS } from './gangs/intelligence';
import { askToJoin } from './gangs/joining';
import { LEADERSHIP_COMMANDS, LEADERSHIP_EFFECTS } from './gangs/leadership';
import { PLAYER_COMMANDS } from './gangs/players';
import { buyPardon } from './gangs/standing';
import { GM_COMMANDS } from './gm/rulings';
import { moveBase } from './map/territories';
import { ADVANCE_EFFECTS } from './members/advances';
import { MEMBER_COMMANDS } from './members/commands';
import { HARM_EFFECTS } from './members/harm';
import { KIT_COMMANDS } from './members/kit';
import { gangOf, insist, refuseFor, type Step, territoryOf } from './step';
import { TABLE_EFFECTS } from './tables/rolling';
import { tidy } from './tidy';
import { BIONIC_EFFECTS, fitBionic } from './trade/bionics';
import { CURIO_EFFECTS, use } from './trade/curios';
import { MARKET_EFFECTS } from './trade/market';
import { RARE_EFFECTS } from './trade/rare';
import { SHOPPING_COMMANDS } from './trade/shopping';

export const CORE_EFFECTS = {
  ...TABLE_EFFECTS,
  ...FLOW_EFFECTS,
  ...FORTUNE_EFFECTS,
  ...CLAIM_EFFECTS,
  ...ADVANCE_EFFECTS,
  ...HARM_EFFECTS,
  ...CAPTIVE_EFFECTS,
  ...LEADERSHIP_EFFECTS,
  ...INTELLIGENCE_EFFECTS,
  ...FIGHT_EFFECTS,
  ...STRIKE_EFFECTS,
  ...SPOILS_EFFECTS,
  ...MARKET_EFFECTS,
  ...RARE_EFFECTS,
  ...BIONIC_EFFECTS,
  ...CURIO_EFFECTS,
};

export const CORE_COMMANDS = {
  ...JOB_COMMANDS,
  ...PLAN_COMMANDS,
  ...MEMBER_COMMANDS,
  ...KIT_COMMANDS,
  ...SHOPPING_COMMANDS,
  ...CAPTIVE_COMMANDS,
  ...LEADERSHIP_COMMANDS,
  ...INTELLIGENCE_COMMANDS,
  ...PLAYER_COMMANDS,
  ...GM_COMMANDS,
  choose,
  engage,
  settle,
  fitBionic,
  use,
  askToJoin,
  buyPardon,
  playOn,

  endDay(step: Step, _: object) {
    refuseFor(whyNotEndDay(step));
    endDay(step);
    tidy(step);
    steward({ ...step, isSteward: true });
  },

  suggestJobs: (step: Step, { gang }: { gang: string }) => planWeek(step, gangOf(step, gang), directedIn(step, gang)),

  moveBase(step: Step, command: { territory: string }) {
    const territory = territoryOf(step, command.territory);
    const gang = gangOf(step, territory.owner);
    insist(gang.base !== territory.id, 'That is already the base.');
    insist(!step.campaign.fights.some(({ scope }) => scope.territory === gang.base), 'The base is under attack.');
    moveBase(step, gang, territory);
  },
};
