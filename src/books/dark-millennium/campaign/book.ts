import { interrogate, questionCaptives } from '../../../campaign/gangs/interrogation';
import { handsOf } from '../../../campaign/members/queries';
import type { CampaignBook, Edge } from '../../../campaign/rules';
import { weekdayOf } from '../../../campaign/state/campaign';
import type { Scope } from '../../../campaign/state/effect';
import { WEEK } from '../../../campaign/state/member';
import { type Game, memberOf } from '../../../campaign/step';
import { listed } from '../../../content/words';
import { edgeOf } from '../characters/scores';
import { judgeWarpFate } from '../warp/fates';
import { buyAmmunition, seeCraftsman, seekWork, seeTrader } from './computer';
import { CONTRACT_EFFECTS, contractsFor, takeContract, whyNoContract } from './contracts';
import { CRAFTING_COMMANDS } from './crafting';
import { DEALING_COMMANDS } from './dealing';
import { enforceLaws, LAW_EFFECTS, lawIn } from './law';
import { listPrice, whyNotStocked } from './prices';
import { useUpFittings } from './refills';
import { countRounds, loaded, magazinesOf, ROUND_COMMANDS, roundsOver } from './rounds';
import { SCORE_EFFECTS, scoresOpenTo } from './scores';
import { instruct, workSidelines } from './sidelines';
import { bestLevel, levelIn } from './talents';
import { forgetQuotes, stallMarkUp } from './trader';

const own = (skill: string) => (game: Game, scope: Scope) => levelIn(game, memberOf(game, scope.member), skill);

const EDGES: Record<Edge, (game: Game, scope: Scope) => number> = {
  scouting: own('scout'),
  recovery: own('survival'),
  interrogation: (game, scope) =>
    own('interrogation')(game, scope) - edgeOf(memberOf(game, String(scope.values?.captive)).sheet, 'wp').value,
  selling: (game, { gang }) => bestLevel(game, handsOf(game, gang), 'fencing'),
};

export const MILLENNIUM_COMMANDS = {
  ...DEALING_COMMANDS,
  ...ROUND_COMMANDS,
  ...CRAFTING_COMMANDS,
  takeContract,
  interrogate,
};

export const CAMPAIGN_BOOK: CampaignBook = {
  id: 'dark-millennium',
  name: 'Dark Millennium',
  tables: {},
  effects: { ...LAW_EFFECTS, ...SCORE_EFFECTS, ...CONTRACT_EFFECTS },
  commands: MILLENNIUM_COMMANDS,
  hooks: {
    judges: judgeWarpFate,
    listPrice,
    markUp: stallMarkUp,
    whyNotStocked,
    edge: (game, scope, on) => EDGES[on](game, scope),
    characteristics: scoresOpenTo,
    warning: lawIn,
    supplied: loaded,
    fielded(step, scope, member, showing) {
      countRounds(step, scope, showing);
      useUpFittings(step, scope, member, showing);
    },
    dayEnded: enforceLaws,
    orders(step, gang) {
      questionCaptives(step, gang);
      if (weekdayOf(step.campaign) !== WEEK - 1) return;
      buyAmmunition(step, gang);
      seeTrader(step, gang);
      seeCraftsman(step, gang);
      seekWork(step, gang);
    },
    weekEnded(step) {
      for (const gang of step.campaign.gangs.filter(({ fallen }) => !fallen)) {
        forgetQuotes(gang);
        workSidelines(step, gang);
        instruct(step, gang);
      }
    },
    standing(game, gang) {
      const short = magazinesOf(game, gang).flatMap(({ gun }) =>
        roundsOver(gang, gun.id) < 0 ? `${-roundsOver(gang, gun.id)} for the ${gun.name.toLowerCase()}` : [],
      );
      const contracts = whyNoContract(game, gang) ? [] : contractsFor(game, gang).map(({ name }) => `“${name}”`);
      return [
        ...(short.length ? [`Rounds short: ${listed(short)}.`] : []),
        ...(contracts.length ? [`Contracts on offer: ${listed(contracts)}.`] : []),
      ];
    },
  },
};
