// Plays AI battles under optional books, between their own gangs and gangs of their kit, and checks all that is made of them.
import seedrandom from 'seedrandom';
import { playOut } from '../../src/ai/playOut';
import { startBattle } from '../../src/battle/battle';
import { readGang } from '../../src/gang/readGang';
import { reportOf } from '../../src/present/report/report';
import { copyFor } from '../../src/replay/copyFor';
import { readReplay, replayFile } from '../../src/replay/file';
import { newRecord, recorded } from '../../src/replay/record';
import { audit } from '../../src/replay/verify';
import { seededDice } from '../../src/rules/dice';
import { bookOf } from '../../src/ruleset/books/library';
import { gangFilesOf, marketOf } from '../../src/ruleset/books/market';
import { standardLevels } from '../../src/ruleset/catalogue';
import { RULESET } from '../../src/ruleset/ruleset';
import { SKIRMISH_TERMS, skirmish } from '../../src/ruleset/skirmish';
import { inspect, legalGang } from './kit';
import { checkOdds } from './trueOdds';

export { BATTLE_BOOKS, loadBooks } from '../../src/ruleset/books/library';

/** The shares of orders whose odds are put to the test, and of battles whose records are. */
const [ODDS_CHECKED, RECORDS_CHECKED] = [0.1, 0.1];

function checkRecord(record) {
  const read = readReplay(JSON.parse(JSON.stringify(replayFile(record))));
  const { difference } = audit(RULESET, read);
  if (difference) throw new Error(`the replay does not verify: ${JSON.stringify(difference)}`);
  readReplay(replayFile(copyFor(read, 0).record));
  const garbled = /.{0,80}(undefined|NaN).{0,40}/.exec(
    JSON.stringify([reportOf(read), reportOf(read, { audience: 1 })]),
  );
  if (garbled) throw new Error(`the report is garbled: ${garbled[0]}`);
}

/** Throws on any fault. The books come in a random order, so that each wins its clashes in some battles. */
export function playOne(seed, ids, oddsChecked = ODDS_CHECKED, recordsChecked = RECORDS_CHECKED) {
  const random = seedrandom.alea(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const books = ids
    .map((id) => [random(), id])
    .sort(([a], [b]) => a - b)
    .map(([, id]) => id);
  const market = marketOf(books);
  const own = books.flatMap((id) => bookOf(id).gangs());
  const gangOf = (name) =>
    pick([
      () => legalGang(random, name, market, market),
      () => readGang(market, pick(own.length && random() < 0.7 ? own : gangFilesOf()).value),
    ])();
  const controllers = ['normal', pick(['normal', 'normal', 'easy', 'rush', 'random'])];
  const seats = controllers.map((controller, team) => ({ gang: gangOf('AB'[team]), team, controller }));
  const setup = skirmish(pick(standardLevels()).value.file, seats, { ...SKIRMISH_TERMS, books });
  const start = startBattle(RULESET, setup, seededDice(seed));
  const steps = [start, ...playOut(RULESET, start.battle)];
  inspect(setup, steps, random);
  let chances = 0;
  const abilities = new Set();
  for (const [place, { command }] of steps.slice(1).entries()) {
    const { battle } = steps[place];
    if (battle.pending) continue;
    if (command.ability && battle.world.controller[command.fighter] === 'normal') abilities.add(command.ability);
    if (random() < oddsChecked) chances += checkOdds(battle, command);
  }
  if (random() < recordsChecked)
    checkRecord(
      steps
        .slice(1)
        .reduce((record, step) => recorded(record, step.command, 'normal', step), newRecord(setup, seed, start)),
    );
  return { chances, abilities };
}

export const abilitiesIn = (ids) =>
  ids.flatMap((id) => Object.entries(bookOf(id).traits).flatMap(([trait, { ability }]) => (ability ? trait : [])));
