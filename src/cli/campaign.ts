import { balanceOf, unbalanced } from '../campaign/ledger';
import { holdingsOf } from '../campaign/map/territories';
import { leaderOf, ratingOf, rosterOf } from '../campaign/members/queries';
import { WEEK } from '../campaign/state/member';
import type { Game } from '../campaign/step';
import { findNamed } from '../content/names';
import { counted } from '../content/words';
import { playUnattended } from '../match/campaign/unattended';
import { BATTLE_BOOKS, ownPacks } from '../ruleset/books/library';
import { CAMPAIGN_BOOKS, campaignRules, USUAL_BOOKS } from '../ruleset/campaignRules';
import { BOOKS } from '../ruleset/ruleset';
import { type BookOptions, booksAsked } from './books';
import { print, printJson, printTable, showProgress } from './output';
import { replaySaver } from './saveReplays';

interface CampaignOptions extends BookOptions {
  weeks: number;
  seed: string;
  survivors: string;
  save?: string;
  json?: boolean;
}

/** The core book is always on, so naming it alone switches the others off. The first named wins a clash. */
function booksNamed(list: string | undefined) {
  if (list === undefined) return USUAL_BOOKS;
  const names = list.split(',').filter((name) => name.trim());
  const optional = [...CAMPAIGN_BOOKS, ...BATTLE_BOOKS];
  const ids = names.map((name) => findNamed([...BOOKS, ...optional], 'book', name).id);
  return [...new Set(ids)].filter((id) => optional.some((book) => book.id === id));
}

function summaryOf(game: Game) {
  const { day, ending, aftermaths, gangs, ledger, books, packs = [], seed } = game.campaign;
  return {
    weeks: Math.ceil(day / WEEK),
    battles: aftermaths.length,
    seed,
    books,
    packs: packs.map(({ name }) => name),
    outcome: ending ? (ending.won ? 'won' : 'lost') : 'unfinished',
    ending: ending?.text ?? null,
    ledger: { payments: ledger.length, balanced: !unbalanced(game.campaign).length },
    gangs: gangs.map(({ id, name, survivors, fallen }) => {
      const fought = aftermaths.filter(({ sides }) => sides.some(({ gang }) => gang === id));
      return {
        id,
        name,
        survivors,
        fallen,
        leader: leaderOf(game, id)?.sheet.name ?? null,
        fighters: rosterOf(game, id).length,
        rating: ratingOf(game, id),
        territories: holdingsOf(game, id).length,
        thrones: balanceOf(game, id),
        battles: fought.length,
        wins: fought.filter(({ sides, winner }) => winner !== null && sides[winner].gang === id).length,
      };
    }),
  };
}

export async function campaign({ weeks, seed, survivors, save, json, ...asked }: CampaignOptions) {
  await booksAsked({ pack: asked.pack });
  const books = [...new Set([...booksNamed(asked.books), ...ownPacks().flatMap(({ needs }) => needs)])];
  const packs = ownPacks().map(({ file }) => file);
  const keep = save === undefined ? undefined : replaySaver(save);
  let kept = 0;
  const game = playUnattended(await campaignRules(books, packs), {
    weeks,
    seed,
    books,
    packs,
    shares: Number(survivors) / 3,
    onBattle: (record) => keep?.(record, kept++),
    onDay: ({ campaign: { day, ending } }) => showProgress(ending ? weeks : Math.floor(day / WEEK), weeks, 'weeks'),
  });
  const summary = summaryOf(game);
  if (json) return printJson(summary);
  print(`${counted(summary.weeks, 'week')} and ${counted(summary.battles, 'battle')}.`);
  print(`${summary.ending ?? 'Stavos Grimm still rules, and the survivors are still alive.'}\n`);
  printTable([
    ['Gang', 'Leader', 'Fighters', 'Rating', 'Territories', 'Thrones', 'Won'],
    ...summary.gangs.map(({ name, fallen, leader, fighters, rating, territories, thrones, wins, battles }) =>
      [
        name,
        fallen ? '(finished)' : (leader ?? ''),
        fighters,
        rating,
        territories,
        thrones,
        `${wins} of ${battles}`,
      ].map(String),
    ),
  ]);
  const { payments, balanced } = summary.ledger;
  print(`\nThe ledger has ${counted(payments, 'payment')}, and ${balanced ? 'balances' : 'does not balance'}.`);
  if (save !== undefined) print(`The replays are in ${save}.`);
}
