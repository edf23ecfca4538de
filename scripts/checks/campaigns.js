// Plays whole campaigns by computer, checks each week of them, and fails unless some are won and some lost.
// With --combinations, it plays ten weeks under each mix of the optional rulebooks, and fails only if one breaks.
import { parseArgs } from 'node:util';
import { checkCampaign } from '../src/campaign/checkCampaign';
import { balanceOf } from '../src/campaign/ledger';
import { holdingsOf } from '../src/campaign/map/territories';
import { ratingOf, rosterOf } from '../src/campaign/members/queries';
import { campaignSchema, weekOf } from '../src/campaign/state/campaign';
import { parse } from '../src/content/parse';
import { playUnattended } from '../src/match/campaign/unattended';
import { BATTLE_BOOKS } from '../src/ruleset/books/library';
import { campaignRules, USUAL_BOOKS } from '../src/ruleset/campaignRules';

const text = (value) => ({ type: 'string', default: String(value) });
const { values } = parseArgs({
  options: {
    from: text(1),
    seeds: { type: 'string' },
    weeks: { type: 'string' },
    shares: text(2),
    books: text(USUAL_BOOKS),
    combinations: { type: 'boolean' },
    journal: { type: 'boolean' },
  },
});
const usual = values.combinations ? { seeds: 1, weeks: 10 } : { seeds: 50, weeks: 30 };
const [from, seeds, weeks, shares] = ['from', 'seeds', 'weeks', 'shares'].map((key) =>
  Number(values[key] ?? usual[key]),
);
const always = values.books.split(',').filter(Boolean);
const mixes = (values.combinations ? BATTLE_BOOKS : []).reduce(
  (sofar, { id }) => sofar.flatMap((books) => [books, [...books, id]]),
  [always],
);
const tally = { won: 0, lost: 0, unfinished: 0 };

function checkWeek(game) {
  if (game.campaign.day % 7) return;
  checkCampaign({ ...game, campaign: parse(campaignSchema, JSON.parse(JSON.stringify(game.campaign))) });
}

function play(rules, books, seed) {
  const started = performance.now();
  const game = playUnattended(rules, { weeks, shares, seed: String(seed), books, onDay: checkWeek });
  const { ending, aftermaths, gangs, journal, day } = game.campaign;
  checkCampaign(game);
  const outcome = ending ? (ending.won ? 'won' : 'lost') : 'unfinished';
  tally[outcome]++;
  const { id: own } = gangs.find(({ survivors }) => survivors);
  if (values.journal)
    for (const entry of journal)
      if (!entry.seenBy || entry.seenBy.includes(own)) console.log(entry.day, entry.roll?.row ?? '', '|', entry.text);
  const standing = (id) =>
    `${rosterOf(game, id).length} fighters, rating ${ratingOf(game, id)}, ${holdingsOf(game, id).length} territories, ${balanceOf(game, id)} thrones`;
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(
    `${seed}: ${outcome} in week ${weekOf({ day: day - 1 })}, ${aftermaths.length} battles, ${seconds} s; ${standing(own)}; Fang ${standing(gangs[0].id)}; ${gangs.filter(({ fallen }) => fallen).length} fallen`,
  );
}

for (const books of mixes) {
  const rules = await campaignRules(books);
  console.log(`Under ${books.join(', ') || 'the core book alone'}:`);
  for (let seed = from; seed < from + seeds; seed++) play(rules, books, seed);
}
console.log(`${tally.won} won, ${tally.lost} lost and ${tally.unfinished} unfinished.`);
if (!values.combinations && !(tally.won && tally.lost)) process.exitCode = 1;
