import { OPPONENTS } from '../../ai/opponents';
import type { GangFile } from '../../content/gang';
import { InputError } from '../../content/inputError';
import { findNamed, isNamed } from '../../content/names';
import type { RoleBout } from '../../match/simulate';
import { conditionsNamed } from '../../present/conditionsNamed';
import { BATTLE_BOOKS, loadBooks, withNeeds } from '../../ruleset/books/library';
import { gangFilesOf } from '../../ruleset/books/market';
import { builtInGangFiles, standardLevels } from '../../ruleset/catalogue';
import { canMuster } from '../../ruleset/musterGang';
import { scenarioNamed } from '../../ruleset/scenarios';
import { type BookOptions, booksAsked } from '../books';
import { print, printJson, showProgress } from '../output';
import { readGangFile } from '../readGangFile';
import { builtInOrFile, levelNamed } from '../readInput';
import { playSeries } from './simJobs';
import { printReport, reportOn } from './simReport';

interface SimOptions extends BookOptions {
  gang?: string[];
  ai?: string[];
  level?: string;
  scenario: string;
  conditions?: string;
  budget?: number;
  battles: number;
  seed: string;
  jobs: number;
  save?: string;
  json?: boolean;
}

/** Every book is opened only for a name that the others lack. */
async function gangNamed(wanted: string, books: readonly string[]) {
  const isKnown = gangFilesOf(books).some((gang) => isNamed(gang, wanted));
  const shelves = isKnown ? books : [...books, ...BATTLE_BOOKS.map(({ id }) => id)];
  await loadBooks(shelves);
  return builtInOrFile(gangFilesOf(shelves), 'gang', wanted, (data) => readGangFile(data, books));
}

async function seriesFrom({ gang = [], ai = ['normal'], level, budget, seed, ...asked }: SimOptions) {
  const { id: scenario, value } = scenarioNamed(asked.scenario);
  if (value.creatures && gang.length === 1) gang.push(gang[0]);
  if (gang.length !== 2) throw new InputError('name two gangs, as in --gang crimson-vipers --gang bloody-fang');
  if (ai.length > 2) throw new InputError('name one AI for both gangs, or one for each');
  const conditions = conditionsNamed(asked.conditions ?? '');
  const named = await booksAsked(asked);
  const files: GangFile[] = [];
  for (const wanted of gang) files.push(await gangNamed(wanted, named));
  const books = withNeeds([...named, ...files.flatMap((file) => file.books ?? [])]);
  const contenders = files.map((chosen, place) => {
    const id = builtInGangFiles().find(({ value }) => value === chosen)?.id;
    return {
      gang: chosen,
      ...(budget && id && canMuster(id) && { muster: { id, budget } }),
      controller: findNamed(OPPONENTS, 'AI', ai[place] ?? ai[0]).id,
    };
  });
  if (budget && contenders.every(({ muster }) => !muster))
    throw new InputError('--budget musters built-in gangs, and a gang file is played as it is; name a built-in gang');
  if (level?.toLowerCase() === 'random')
    return { contenders, levels: 'random' as const, seed, scenario, conditions, books };
  const levels = level === undefined ? standardLevels().map(({ value }) => value) : [levelNamed(level)];
  return { contenders, levels: levels.map(({ file }) => file), seed, scenario, conditions, books };
}

export async function sim(options: SimOptions) {
  const series = await seriesFrom(options);
  const started = performance.now();
  const bouts: RoleBout[] = [];
  await playSeries({ series, battles: options.battles, save: options.save }, options.jobs, (bout) =>
    showProgress(bouts.push(bout), options.battles, 'battles'),
  );
  const report = reportOn(series, bouts, Math.round(performance.now() - started) / 1000);
  if (options.json) return printJson(report);
  printReport(series, report, options.budget);
  if (options.save !== undefined) print(`\nThe replays are in ${options.save}.`);
}
