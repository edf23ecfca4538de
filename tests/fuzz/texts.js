// What people type and paste: forum sheets, a forum's game, posted orders, dice, and cases for the odds.

import { equal, ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { chooseCommand } from '../../src/ai/opponents';
import { cellName } from '../../src/board/cellNames';
import { readGame } from '../../src/campaign/pasting/readGame';
import { readGangFile } from '../../src/cli/readGangFile';
import { parseJson } from '../../src/content/json';
import { fighterOf, readSheets } from '../../src/gang/sheets/readSheets';
import { SHEET_FORMATS, writeSheets } from '../../src/gang/sheets/writeSheet';
import { Briefing } from '../../src/orders/Briefing';
import { describeWish } from '../../src/orders/describe';
import { readPosts } from '../../src/orders/reading/readPosts';
import { VOCABULARY } from '../../src/orders/reading/vocabulary';
import { showingOf } from '../../src/present/compareWeapons';
import { planWhatIf } from '../../src/present/oddsCase';
import { sheetOf, summariseOdds } from '../../src/present/whatIf';
import { STANDING_ORDERS } from '../../src/replay/record';
import { openDice, seededDice, sum } from '../../src/rules/dice';
import { rollExpression } from '../../src/rules/diceExpression';
import { gangFilesOf, marketOf } from '../../src/ruleset/books/market';
import { booksIn, openBooks } from '../../src/ruleset/books/openGang';
import { CORE_RULES } from '../../src/ruleset/campaignRules';
import { duellistOf, openingMatchup, readMatchup } from '../../src/ui/odds/model/matchup';
import { planOf } from '../../src/ui/odds/model/plan';
import { POSTS } from '../unit/sheets/posts';
import { Sitting } from './battles';
import { EXPRESSIONS } from './commands';
import { asSaved, legible, once, plainComplaint, readAndUse, unlessRefused } from './demands';
import { useGang } from './files';
import { mutatedFile, mutatedText } from './mutations';
import { anySetup, BOOK_IDS, booksFor } from './tables';

export const CAREER = 'Player: Kit\nPurse: 35 thrones\nInjuries: chest wound x2, lost left eye\n';
export const HOLDINGS =
  'Gang: Sump Rats\nBank: 120\nTerritories: Slag in Grim Town, 2x Old ruins\nStash: lasgun, 3 frag grenades\n\n';

export const posts = once(() => [
  ...POSTS.map(({ text }) => text),
  ...gangFilesOf(BOOK_IDS).map(({ value }, place) =>
    writeSheets(marketOf(BOOK_IDS), value.fighters.slice(0, 2), SHEET_FORMATS[place % SHEET_FORMATS.length]),
  ),
]);

export function sheets(chance, number) {
  const books = booksFor(number);
  const text = mutatedText(chance, chance.one(posts()), posts());
  return readAndUse(
    () => readSheets(marketOf(books), text),
    async ({ readings, warnings }) => {
      legible([
        warnings,
        readings.map(({ doubts, faults, cost }) => [doubts.map(({ message }) => message), faults, String(cost ?? '')]),
      ]);
      const fighters = readings
        .flatMap((reading) => fighterOf(reading) ?? [])
        .map((each) => ({ ...each, leader: false }));
      if (!fighters.length) return;
      const header = { format: 'hive-ulysses-gang', version: 1, name: 'Pasted' };
      const file = await readGangFile(asSaved({ ...header, fighters: fighters.slice(0, 60) }), books);
      if (chance.oneIn(20)) await useGang(chance, file);
    },
  );
}

export function forumGames(chance) {
  const sample = HOLDINGS + chance.one(posts()).replace('\n', `\n${CAREER}`);
  return readAndUse(
    () => readGame(CORE_RULES, mutatedText(chance, sample, [HOLDINGS, CAREER])),
    ({ careers, ...post }) => legible([post, ...careers]),
  );
}

const PHRASES = [
  ...['move CELL, shoot NAME with the WEAPON', 'charge NAME, or else take cover', 'run towards NAME via CELL'],
  ...['throw WEAPON at CELL if possible', 'overwatch with WEAPON', 'grab the loot then escape', 'CELL', 'ditto'],
  ...['get on NAME', 'drive to CELL, ram NAME', 'carry NAME', 'open the door', 'treat NAME', 'draw WEAPON and WEAPON'],
  ...['shoot NAME and NAME, sustained', 'jump to CELL', 'war cry', 'lay a WEAPON at CELL', 'WORD WORD NAME WORD CELL'],
];

export function anyPost(chance, world) {
  const { one, below } = chance;
  const lines = world.fighter.map(({ name, weapons }, id) => {
    const fillers = {
      CELL: () => cellName(world.terrain, Math.max(0, one([world.position[id], one(world.position)]) - below(3))),
      NAME: () => one(world.fighter).name,
      WEAPON: () => one(weapons)?.name ?? 'knife',
      WORD: () => one([...VOCABULARY.keys()]),
    };
    return `${name}: ${one(PHRASES).replace(/[A-Z]{4,}/g, (blank) => fillers[blank]())}`;
  });
  return mutatedText(chance, lines.join('\n'), PHRASES);
}

/** Whatever is understood is either followed with commands that the engine takes, or refused with a reason. */
export async function orders(chance, number) {
  const sitting = await unlessRefused(() => Sitting.at(chance, anySetup(chance, number, { byHand: true })));
  if (!sitting) return ['refused'];
  sitting.playOn(chance.one([0, 20, 40]));
  const earlier = [];
  while (earlier.length < 3 && !sitting.battle.world.result) {
    const { world } = sitting.battle;
    const post = anyPost(chance, world);
    const { orders: posted, strays } = readPosts(world, post, earlier);
    earlier.push(post);
    legible([strays, [...posted].map(([id, order]) => [order.fault, order.remarks, describeWish(world, id, order)])]);
    const [standing, remedies] = [world.fighter.map(() => chance.one(STANDING_ORDERS)), new Map()];
    const briefing = new Briefing(posted, standing, remedies);
    for (let left = 15; left && !sitting.battle.world.result; left--) {
      const { table, question } = sitting;
      const { command, ai, fighter, refusal } = briefing.next(table, question);
      if (refusal) {
        plainComplaint(refusal);
        remedies.set(fighter, chance.one(['partly', 'standing', 'ai', 'pass']));
      } else equal(sitting.send(command ?? chooseCommand(ai, table, question)), undefined);
      sitting.checkWorld();
    }
  }
  return ['accepted', ...sitting.accepted];
}

export const dice = (chance) =>
  readAndUse(
    () =>
      rollExpression(
        mutatedText(chance, chance.one(EXPRESSIONS), EXPRESSIONS, 1 + chance.below(3)),
        openDice(seededDice(chance.seed)),
      ),
    ({ total, handfuls }) => {
      ok(Number.isSafeInteger(total), `the total is ${total}`);
      for (const { sides, faces } of handfuls)
        ok(
          faces.every((face) => face >= 1 && face <= sides),
          `D${sides}: ${faces}`,
        );
    },
  );

const oddsSamples = once(() => {
  const cases = readFileSync('tests/fixtures/odds.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).case);
  const { profiles } = marketOf(BOOK_IDS);
  const bred = profiles.map(({ id }, place) => ({
    ...cases[place % cases.length],
    books: BOOK_IDS,
    target: { profile: id },
  }));
  return [cases, bred];
});

export function oddsCases(chance) {
  const text = mutatedFile(chance, chance.one(oddsSamples()));
  return readAndUse(
    async () => {
      const data = parseJson(text);
      return planWhatIf(data, await openBooks(booksIn(data)));
    },
    (whatIf) => {
      const total = sum(Object.values(summariseOdds(whatIf).target));
      ok(Math.abs(total - 1) < 1e-6, `the chances add up to ${total}`);
      sheetOf(whatIf);
    },
  );
}

const matchups = once(() => {
  const opening = openingMatchup();
  return gangFilesOf(BOOK_IDS).flatMap(({ value: { fighters, books } }) =>
    ['short', 'melee'].map((range) =>
      asSaved({
        ...opening,
        books,
        attacker: duellistOf(fighters[0], opening.attacker.livery),
        situation: { ...opening.situation, range },
      }),
    ),
  );
});

export function oddsLinks(chance) {
  const text = mutatedFile(chance, matchups());
  return readAndUse(
    () => readMatchup(parseJson(text)),
    (matchup) => {
      const { trials, target, terms } = planOf(matchup);
      for (const trial of trials.slice(0, 1)) showingOf(trial, target, terms);
    },
  );
}
