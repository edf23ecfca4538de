// Campaigns under random orders and rulings, and campaign files that have been changed.
import { equal, ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { whyNotYet } from '../../src/campaign/fights/fights';
import { found } from '../../src/campaign/founding';
import { weekOf } from '../../src/campaign/state/campaign';
import { submit } from '../../src/campaign/submit';
import { parseJson } from '../../src/content/json';
import { readCampaignFile } from '../../src/match/campaign/campaignFile';
import { resolve } from '../../src/match/campaign/resolving';
import { setupOf } from '../../src/match/campaign/staging';
import { weekReportText } from '../../src/present/campaign/weekReport';
import { campaignRules, usualCharter } from '../../src/ruleset/campaignRules';
import { Chance } from './Chance';
import { anyOrder } from './campaignOrders';
import { asSaved, legible, once, plainComplaint, readAndUse } from './demands';
import { mutatedFile } from './mutations';
import { BOOK_IDS, booksFor } from './tables';

/** Gives the refusal, if any. */
function send(chance, game, command) {
  chance.doing = `day ${game.campaign.day}: ${JSON.stringify(command).slice(0, 300)}`;
  const { refusal, campaign = game.campaign } = submit(game, command);
  game.campaign = campaign;
  if (refusal !== undefined) plainComplaint(refusal);
  return refusal;
}

/** Until it is over, a campaign can always go on: each choice can be made, each fight settled, and the day ended. */
function playDay(chance, game) {
  const must = (command) => equal(send(chance, game, command), undefined);
  const nextFight = () => game.campaign.fights.find((fight) => !whyNotYet(game, fight));
  for (let left = 500; game.campaign.choices.length || nextFight(); left--) {
    ok(left, 'there is no end to what waits');
    const [[choice], fight] = [game.campaign.choices, nextFight()];
    if (!choice)
      must({ type: 'settle', fight: fight.id, report: resolve(setupOf(game, fight, true), fight.seed).report });
    else if (send(chance, game, { type: 'choose', choice: choice.id, option: chance.below(choice.options.length) }))
      must({ type: 'choose', choice: choice.id });
  }
  if (game.campaign.ending && !game.campaign.ending.playsOn) must({ type: 'playOn' });
  must({ type: 'endDay' });
}

async function checkSaved(chance, game) {
  await readCampaignFile('the saved campaign', asSaved(game.campaign));
  const reader = chance.one(['all', 'gm', { gang: chance.one(game.campaign.gangs).id }]);
  const week = Math.max(1, weekOf(game.campaign) - chance.below(2));
  legible(weekReportText(game, { week, reader, sheets: true }, 'text'));
}

async function founded(seed, books, mode) {
  const rules = await campaignRules(books);
  return { rules, campaign: found(rules, { name: 'The long night', mode, seed, books, gangs: [usualCharter(2)] }) };
}

async function meddle(chance, game, days, each = (_) => {}) {
  const accepted = new Set();
  const { id: own } = game.campaign.gangs.find(({ survivors }) => survivors);
  for (let day = 0; day < days; day++) {
    if (day) playDay(chance, game);
    if (chance.oneIn(3)) send(chance, game, { type: 'suggestJobs', gang: own });
    for (let left = 30; left; left--) {
      const [command, { campaign }] = [anyOrder(chance, game), game];
      const before = chance.oneIn(20) && JSON.stringify(campaign);
      if (send(chance, game, command) === undefined) accepted.add(command.type);
      if (before) equal(JSON.stringify(campaign), before, 'a command changed the campaign that it was sent to');
    }
    await each(game);
  }
  return accepted;
}

export async function campaigns(chance, number) {
  const books = [...booksFor(number), ...(number & 8 ? [] : ['settlement-week'])];
  const game = await founded(chance.seed, books, chance.one(['gm', 'gm', 'solo']));
  return ['accepted', ...(await meddle(chance, game, 3 + (number % 11), () => checkSaved(chance, game)))];
}

/** The released one, without its replays, and one of all the books in which choices, plans and fights wait. */
const samples = once(async () => {
  const { replays, ...released } = JSON.parse(gunzipSync(readFileSync('tests/fixtures/campaign-v1.json.gz')));
  const kept = [released];
  const game = await founded('sample', ['settlement-week', ...BOOK_IDS], 'gm');
  await meddle(new Chance('sample'), game, 3, ({ campaign }) => kept.push(asSaved(campaign)));
  return kept;
});

export async function campaignFiles(chance) {
  const text = mutatedFile(chance, await samples());
  return readAndUse(
    () => readCampaignFile('campaign.json', parseJson(text)),
    async ({ game }) => {
      await checkSaved(chance, game);
      for (const { id } of game.campaign.gangs) send(chance, game, { type: 'suggestJobs', gang: id });
      for (let left = chance.one([1, 1, 1, 4]); left; left--) playDay(chance, game);
      await checkSaved(chance, game);
    },
  );
}
