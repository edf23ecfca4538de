// Battles of the starter gangs, which need no setting up.
import seedrandom from 'seedrandom';
import { HUMAN, type Setup } from '../battle/setup';
import { generateLevel } from '../board/generator/generateLevel';
import { findNamed, nameKey } from '../content/names';
import { gangCost } from '../gang/cost';
import { readGang } from '../gang/readGang';
import { conditionsNamed } from '../present/conditionsNamed';
import { sum } from '../rules/dice';
import { termsUnder } from '../ruleset/books/inForce';
import { booksNamed, loadBooks } from '../ruleset/books/library';
import { gangFilesOf, marketOf } from '../ruleset/books/market';
import { builtInLevels, STARTER_GANGS, standardLevels } from '../ruleset/catalogue';
import { SKIRMISH, scenarioNamed, staged } from '../ruleset/scenarios';
import { SKIRMISH_TERMS } from '../ruleset/skirmish';

interface Occasion {
  scenario?: string;
  conditions?: string[];
  /** It rolls any creatures. */
  seed?: string;
  wanderers?: boolean;
  /** The first gang takes the second role. */
  defend?: boolean;
  /** They must have been loaded. */
  books?: string[];
  gangs?: string[];
}

/** Against a scenario's creatures, the first gang goes alone. */
export function starterSetup(level: Setup['level'], controllers: readonly string[], occasion: Occasion = {}) {
  const { conditions = [], seed = '', wanderers, defend, books = [], gangs = [] } = occasion;
  const scenario = scenarioNamed(occasion.scenario ?? SKIRMISH);
  const { creatures, roundLimit } = scenario.value;
  const files = STARTER_GANGS.slice(0, creatures ? 1 : 2).map(
    (starter, place) => findNamed(gangFilesOf(books), 'gang', gangs[place] ?? starter).value,
  );
  const seats = files.map((file, place) => ({
    gang: readGang(marketOf(books), file),
    team: defend ? 1 - place : place,
    controller: controllers[place],
  }));
  const rated = creatures || wanderers ? files : [];
  const rating = sum(rated.map((file) => gangCost(marketOf(books), file).total));
  return staged({
    scenario,
    level,
    seats,
    rating,
    seed,
    wanderers,
    terms: termsUnder({ ...SKIRMISH_TERMS, roundLimit, conditions }, books),
  });
}

function quickLevel(seed: string, wanted: string | null) {
  if (wanted)
    return nameKey(wanted) === 'random' ? generateLevel(seed) : findNamed(builtInLevels(), 'map', wanted).value;
  const levels = standardLevels();
  return levels[Math.floor(seedrandom.alea(`map of ${seed}`)() * levels.length)].value;
}

/** The seed picks the map too, unless `level` names one. `watch` seats the AI on both sides, and `hotseat` on neither. */
export async function quickSetup(query: URLSearchParams, seed: string) {
  const level = quickLevel(seed, query.get('level'));
  const controllers = query.has('watch') ? ['normal', 'normal'] : [HUMAN, query.has('hotseat') ? HUMAN : 'normal'];
  const books = booksNamed(query.get('books') ?? '');
  await loadBooks(books);
  return starterSetup(level.file, controllers, {
    seed,
    books,
    gangs: query.get('gangs')?.split(','),
    scenario: query.get('scenario') || SKIRMISH,
    conditions: conditionsNamed(query.get('conditions') ?? ''),
    wanderers: query.has('wanderers'),
    defend: query.has('defend'),
  });
}
