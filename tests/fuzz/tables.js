// Battles to try things in: any scenario and map, under any books, between built-in gangs and gangs of random kit.
import { fighterOfProfile } from '../../src/gang/profiles';
import { fighterFrom, readGang } from '../../src/gang/readGang';
import { BATTLE_BOOKS } from '../../src/ruleset/books/library';
import { gangFilesOf, marketOf } from '../../src/ruleset/books/market';
import { builtInLevels } from '../../src/ruleset/catalogue';
import { RULESET } from '../../src/ruleset/ruleset';
import { builtInScenarios, staged } from '../../src/ruleset/scenarios';
import { legalGang } from '../soak/kit';

export const BOOK_IDS = BATTLE_BOOKS.map(({ id }) => id);

/** Counting through these meets every scenario under every combination of books. */
export const booksFor = (number) => BOOK_IDS.filter((_, bit) => (number >> bit) & 1);
const scenarioFor = (number) => builtInScenarios()[(number + Math.floor(number / 40)) % builtInScenarios().length];

export const anyFighter = ({ one }, market, name) =>
  fighterFrom(market, fighterOfProfile(one(market.profiles), undefined, { name }));

export function anyGang(chance, books, name) {
  const market = marketOf(books);
  const gang = chance.oneIn(3)
    ? legalGang(chance.random, name, market, market)
    : readGang(market, chance.one(gangFilesOf(books)).value);
  const oddities = chance.several(2, (place) => anyFighter(chance, market, `${name} oddity ${place}`));
  return { ...gang, fighters: [...gang.fighters.slice(0, 2 + chance.below(4)), ...oddities] };
}

/** Throws an InputError if the scenario cannot be played by those sides on that map. */
export function anySetup(chance, number, { books = booksFor(number), level, gangs = [], byHand = false } = {}) {
  const { one, oneIn, some, shuffled } = chance;
  const scenario = scenarioFor(number);
  const free = scenario.value.roles.length === 1 && !scenario.value.creatures;
  const teams = one([[0, 1], [0, 1], [0, 1], [0, 1, 1], ...(free ? [[0, 1, 2]] : [])]);
  return staged({
    scenario,
    level: level ?? one(builtInLevels()).value.file,
    seats: teams.map((team, side) => ({
      gang: gangs[side] ?? anyGang(chance, books, 'ABCD'[side]),
      team,
      controller: byHand ? 'human' : one(['random', 'rush', 'normal']),
    })),
    rating: 400,
    seed: chance.seed,
    deployByHand: byHand && oneIn(3),
    wanderers: oneIn(6),
    terms: {
      houseRules: { standAndFight: oneIn(2), gentlerHighImpact: oneIn(2), extrasDie: oneIn(2) },
      conditions: some(RULESET.conditions, 6),
      roundLimit: 3 + chance.below(6),
      books: shuffled(books),
    },
  });
}
