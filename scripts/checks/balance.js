// Plays every pairing of the built-in gangs, mustered to several budgets, with `normal` on both sides. It fails if a
// gang's share of the wins is outside the fair range.
import { parseArgs } from 'node:util';
import { showProgress } from '../../src/cli/output';
import { summariseBouts } from '../../src/match/fairness/tally';
import { boutPlayer } from '../../src/match/simulate';
import { builtInGangs, standardLevels } from '../../src/ruleset/catalogue';
import { adjustForecast } from '../forecast/adjust';

const { values: options } = parseArgs({
  options: {
    budgets: { type: 'string', default: '950,1450' },
    battles: { type: 'string', default: '18' },
    seed: { type: 'string', default: 'check' },
    adjust: { type: 'boolean', default: false },
  },
});
const FAIR = [0.42, 0.58];

const gangs = builtInGangs().map(({ id }) => id);
const levels = standardLevels().map(({ value }) => value.file);
const budgets = options.budgets.split(',').map(Number);
const battles = Number(options.battles);
const pairings = gangs.flatMap((first, place) => gangs.slice(place + 1).map((second) => [first, second]));
const series = budgets.flatMap((budget) => pairings.map((pairing) => ({ pairing, budget })));

/** One for each side of each series. A draw is half a win. */
const results = series.flatMap(({ pairing, budget }, done) => {
  const contenders = pairing.map((id) => ({ muster: { id, budget }, controller: 'normal' }));
  const play = boutPlayer({ contenders, levels, seed: [options.seed, ...pairing, budget].join('/') });
  const { wins, draws } = summariseBouts(Array.from({ length: battles }, (_, index) => play(index)));
  showProgress(done + 1, series.length, 'series');
  return pairing.map((gang, side) => ({
    gang,
    foe: pairing[1 - side],
    budget,
    battles,
    score: wins[side] + draws / 2,
  }));
});

function shareOf(wanted) {
  const chosen = results.filter((result) => Object.entries(wanted).every(([key, value]) => result[key] === value));
  const total = (key) => chosen.reduce((sum, result) => sum + result[key], 0);
  return total('score') / total('battles');
}

function printShares(title, columnsOf) {
  const rounded = (columns) => columns.map(([name, share]) => [name, Math.round(100 * share)]);
  console.log(`\n${title}`);
  console.table(Object.fromEntries(gangs.map((gang) => [gang, Object.fromEntries(rounded(columnsOf(gang)))])));
}

printShares('Percentage won, by budget', (gang) => [
  ...budgets.map((budget) => [`at ${budget}`, shareOf({ gang, budget })]),
  ['all', shareOf({ gang })],
]);
printShares('Percentage won, against each gang', (gang) =>
  gangs.filter((foe) => foe !== gang).map((foe) => [foe.slice(0, 7), shareOf({ gang, foe })]),
);
console.log(`${series.length * battles} battles`);

if (options.adjust) adjustForecast((gang) => shareOf({ gang }));
else if (gangs.some((gang) => shareOf({ gang }) < FAIR[0] || shareOf({ gang }) > FAIR[1])) {
  console.error(`Each gang should win ${FAIR.map((share) => Math.round(100 * share)).join('-')}% of its battles.`);
  process.exitCode = 1;
}
