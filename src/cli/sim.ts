import { OPPONENTS } from '../ai/opponents';
import { readLevel } from '../board/level';
import { InputError } from '../content/inputError';
import { findNamed } from '../content/names';
import { parseGang, readGang } from '../gang/readGang';
import { type Bout, summariseBouts } from '../match/simulate';
import { counted } from '../present/wording';
import { builtInGangs, builtInLevels } from '../ruleset/catalogue';
import { canMuster } from '../ruleset/musterGang';
import { MARKET } from '../ruleset/profiles';
import { BOOKS } from '../ruleset/ruleset';
import { SCENARIOS } from '../ruleset/skirmish';
import { exactPercent, printJson, printTable, showProgress } from './output';
import { builtInOrFile } from './readInput';
import { playSeries } from './simJobs';

interface SimOptions {
  gang?: string[];
  ai?: string[];
  level?: string;
  scenario: string;
  books?: string;
  budget?: number;
  battles: number;
  seed: string;
  jobs: number;
  save?: string;
  json?: boolean;
}

function seriesFrom({ gang = [], ai = ['normal'], level, scenario, books = '', budget, seed }: SimOptions) {
  if (gang.length !== 2) throw new InputError('name two gangs, as in --gang crimson-vipers --gang bloody-fang');
  if (ai.length > 2) throw new InputError('name one AI for both gangs, or one for each');
  findNamed(SCENARIOS, 'scenario', scenario);
  for (const book of books.split(',').filter(Boolean)) findNamed(BOOKS, 'book', book);
  const contenders = gang.map((wanted, place) => {
    const chosen = builtInOrFile(builtInGangs(), 'gang', wanted, (data) => readGang(MARKET, parseGang(MARKET, data)));
    const id = builtInGangs().find(({ value }) => value === chosen)?.id;
    return {
      gang: chosen,
      ...(budget && id && canMuster(id) && { muster: { id, budget } }),
      controller: findNamed(OPPONENTS, 'AI', ai[place] ?? ai[0]).id,
    };
  });
  if (budget && contenders.every(({ muster }) => !muster))
    throw new InputError('--budget musters built-in gangs, and a gang file is played as it is; name a built-in gang');
  const levels =
    level === undefined
      ? builtInLevels().map(({ value }) => value)
      : [builtInOrFile(builtInLevels(), 'level', level, readLevel)];
  return { contenders, levels: levels.map(({ file }) => file), seed };
}

export async function sim(options: SimOptions) {
  const series = seriesFrom(options);
  const started = performance.now();
  const bouts: Bout[] = [];
  await playSeries({ series, battles: options.battles, save: options.save }, options.jobs, (bout) =>
    showProgress(bouts.push(bout), options.battles, 'battles'),
  );
  const summary = { ...summariseBouts(bouts), seconds: Math.round(performance.now() - started) / 1000 };
  if (options.json) return printJson(summary);

  const { battles, wins, draws, meanRounds, medianRounds, activations, seconds } = summary;
  const row = (name: string, count: number) => [
    name,
    String(count).padStart(String(battles).length),
    exactPercent(count / battles).padStart(6),
  ];
  console.log(
    `${counted(battles, 'battle')} on ${series.levels
      .slice(0, Math.ceil(battles / 2))
      .map(({ name }) => name)
      .join(', ')}${options.budget ? `, mustered to ${options.budget} thrones` : ''}`,
  );
  printTable([
    ...series.contenders.map(({ gang, controller }, place) => row(`${gang.name} (${controller})`, wins[place])),
    row('Draws', draws),
  ]);
  console.log(
    `Rounds: mean ${meanRounds.toFixed(1)}, median ${medianRounds}. ${activations} activations in ${seconds.toFixed(1)} s.`,
  );
  if (options.save !== undefined) console.log(`The replays are in ${options.save}.`);
}
