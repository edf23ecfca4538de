// A GM's campaign of any length, played by the computer. The GM keeps every gang in the game, so that the last weeks
// are as busy as the first.
import { found } from '../../../src/campaign/founding';
import { WEEK } from '../../../src/campaign/state/member';
import { submit } from '../../../src/campaign/submit';
import { campaignFile } from '../../../src/match/campaign/campaignFile';
import { nextComputersFight, resolve } from '../../../src/match/campaign/resolving';
import { setupOf } from '../../../src/match/campaign/staging';
import { send } from '../../../src/match/campaign/unattended';
import { campaignRules, USUAL_BOOKS, usualCharter } from '../../../src/ruleset/campaignRules';

const LEAST_MEMBERS = 6;

/** A ruling that is refused can wait for another day. */
function rule(game, command) {
  game.campaign = submit(game, command).campaign ?? game.campaign;
}

function keepGoing(game) {
  for (const { id: gang, base, home, fallen } of game.campaign.gangs) {
    const members = game.campaign.members.filter((member) => member.gang === gang);
    const lost = members.findLast(({ fate }) => fate !== 'free');
    const few = members.filter(({ fate }) => fate === 'free').length < LEAST_MEMBERS;
    if (fallen) rule(game, { type: 'setFate', member: lost.id, fate: 'free' });
    if (few && lost) rule(game, { type: 'enlist', gang, sheet: members.at(-1).sheet });
    if (!base) rule(game, { type: 'grantTerritory', gang, kind: 'drinking-hole', place: home });
  }
  if (game.campaign.ending?.playsOn === false) send(game, { type: 'playOn' });
}

/** Its file, with every replay, as the survivors are handed to a person. */
export async function longCampaign(weeks, seed) {
  const rules = await campaignRules(USUAL_BOOKS);
  const founding = { name: `${weeks} weeks`, mode: 'gm', seed, books: USUAL_BOOKS, unattended: true };
  const game = { rules, campaign: found(rules, { ...founding, gangs: [usualCharter()] }) };
  const records = new Map();
  while (game.campaign.day < weeks * WEEK) {
    send(game, { type: 'endDay' });
    for (let fight = nextComputersFight(game); fight; fight = nextComputersFight(game)) {
      const { record, report } = resolve(setupOf(game, fight, true), fight.seed);
      records.set(fight.id, record);
      send(game, { type: 'settle', fight: fight.id, report, battle: fight.id });
    }
    keepGoing(game);
  }
  send(game, { type: 'setComputer', gang: game.campaign.gangs.find(({ survivors }) => survivors).id, on: false });
  return campaignFile(game.campaign, true, async (battle) => records.get(battle));
}
