import { OPPONENTS } from '../ai/opponents';
import { InputError } from '../content/inputError';
import { findNamed } from '../content/names';
import { parseGang } from '../gang/readGang';
import type { RoleBout } from '../match/simulate';
import { conditionsNamed } from '../present/conditionsNamed';
import { booksNamed, loadBooks } from '../ruleset/books/library';
import { gangFilesOf, marketOf } from '../ruleset/books/market';
import { builtInGangFiles, standardLevels } from '../ruleset/catalogue';
import { canMuster } from '../ruleset/musterGang';
import { scenarioNamed } from '../ruleset/scenarios';
import { printJson, showProgress } from './output';
import { builtInOrFile, levelNamed } from './readInput';
import { playSeries } from './simJobs';
import { printReport, reportOn } from './simReport';

interface SimOptions {
  gang?: string[];
  ai?: string[];
  level?: string;
  scenario: string;
  conditions?: string;
  books?: string;
  budget?: number;
  battles: number;
  seed: string;
  jobs: number;
  save?: string;
  json?: boolean;
}

async function seriesFrom({ gang = [], ai = ['normal'], level, budget, seed, ...asked }: SimOptions) {
  const { id: scenario, value } = scenarioNamed(asked.scenario);
  if (value.creatures && gang.length === 1) gang.push(gang[0]);
  if (gang.length !== 2) throw new InputError('name two gangs, as in --gang crimson-vipers --gang bloody-fang');
  if (ai.length > 2) throw new InputError('name one AI for both gangs, or one for each');
  const conditions = conditionsNamed(asked.conditions ?? '');
  const books = booksNamed(asked.books ?? '');
  await loadBooks(books);
  const contenders = gang.map((wanted, place) => {
    const chosen = builtInOrFile(gangFilesOf(books), 'gang', wanted, (data) => parseGang(marketOf(books), data));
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
  if (options.save !== undefined) console.log(`\nThe replays are in ${options.save}.`);
}
