// Plays every pairing of the built-in gangs, mustered to several budgets, with `normal` on both sides. It fails if a
// gang's share of the wins is outside the fair range. With --fit it also moves each gang's rate towards an even share.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const { values: options } = parseArgs({
  options: {
    budgets: { type: 'string', default: '800,1200,1700,2400' },
    battles: { type: 'string', default: '24' },
    seed: { type: 'string', default: 'measure' },
    jobs: { type: 'string', default: '1' },
    fit: { type: 'boolean', default: false },
  },
});
const FAIR = [0.42, 0.58];
/** Its fighters are hired at the book's prices, so the others are fitted to it. */
const ANCHOR = 'crimson-vipers';
/** About how far the log-odds of a win move for each unit of log budget. */
const SLOPE = 4;

const ulysses = (...args) => JSON.parse(execFileSync(process.execPath, ['dist/cli/ulysses.js', ...args, '--json']));
const gangs = ulysses('list', 'gangs').map(({ id }) => id);
const budgets = options.budgets.split(',');

/** One for each side of each series. A draw is half a win. */
const results = gangs.flatMap((first, place) =>
  gangs.slice(place + 1).flatMap((second) =>
    budgets.flatMap((budget) => {
      const seed = `${options.seed}/${first}/${second}/${budget}`;
      const terms = ['--budget', budget, '--battles', options.battles, '--seed', seed, '--jobs', options.jobs];
      const { wins, draws, battles } = ulysses('sim', '--gang', first, '--gang', second, ...terms);
      if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${first} against ${second} at ${budget}`);
      return [
        { gang: first, foe: second, budget, battles, score: wins[0] + draws / 2 },
        { gang: second, foe: first, budget, battles, score: wins[1] + draws / 2 },
      ];
    }),
  ),
);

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
  ...budgets.map((budget) => [budget, shareOf({ gang, budget })]),
  ['all', shareOf({ gang })],
]);
printShares('Percentage won, against each gang', (gang) =>
  gangs.filter((foe) => foe !== gang).map((foe) => [foe.slice(0, 7), shareOf({ gang, foe })]),
);
console.log(`${(results.length / 2) * Number(options.battles)} battles`);

if (options.fit) {
  const strength = (gang) => Math.log(shareOf({ gang }) / (1 - shareOf({ gang })));
  for (const gang of gangs.filter((id) => id !== ANCHOR)) {
    const path = `assets/profiles/${gang}.json`;
    const text = readFileSync(path, 'utf8');
    const rate = JSON.parse(text).rate * Math.exp((strength(gang) - strength(ANCHOR)) / SLOPE);
    writeFileSync(path, text.replace(/"rate": [\d.]+/, `"rate": ${Number(rate.toFixed(2))}`));
  }
} else if (gangs.some((gang) => shareOf({ gang }) < FAIR[0] || shareOf({ gang }) > FAIR[1])) {
  console.error(`Each gang should win ${FAIR.map((share) => Math.round(100 * share)).join('-')}% of its battles.`);
  process.exitCode = 1;
}
