// Plays each level of AI against the others, and times its thinking. It fails if a target is missed.
import { parseArgs } from 'node:util';
import { chooseCommand } from '../../src/ai/opponents';
import { showProgress } from '../../src/cli/output';
import { wilson } from '../../src/match/fairness/tally';
import { mirrorBattle } from './mirror';

const { values: options } = parseArgs({
  options: {
    battles: { type: 'string', default: '1200' },
    seed: { type: 'string', default: 'strength' },
    only: { type: 'string', default: '' },
  },
});
const TARGETS = [
  ['normal', 'random', 0.95],
  ['normal', 'rush', 0.7],
  ['hard', 'rush', 0.75],
  ['hard', 'normal', 0.6],
  ['normal', 'easy', 0.65],
].filter((target) => target.join().includes(options.only));
const MOST_DRAWN = 0.05;
const battles = Number(options.battles);

/** By AI: the milliseconds of each activation, in battles of six a side. */
const thinking = {};

function timed(ai) {
  let latest;
  return (table, question) => {
    const start = performance.now();
    const command = chooseCommand(ai, table, question);
    const { world } = table;
    if (question || world.fighter.length !== 12) return command;
    thinking[ai] ??= [];
    const activation = `${world.round} ${world.turn}`;
    const before = activation === latest ? thinking[ai].pop() : 0;
    thinking[ai].push(before + performance.now() - start);
    latest = activation;
    return command;
  };
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;

for (const [first, second, target] of TARGETS) {
  const winners = Array.from({ length: battles }, (_, index) => {
    showProgress(index + 1, battles, 'battles');
    return mirrorBattle([timed(first), timed(second)], options.seed, index).winner;
  });
  const decided = winners.filter((winner) => winner !== null);
  const { rate: share, low, high } = wilson(decided.filter((winner) => winner === 0).length, decided.length);
  const drawn = 1 - decided.length / battles;
  console.log(
    `${first} against ${second}: ${percent(share)} (${percent(low)} to ${percent(high)}, target ${percent(target)}), ${percent(drawn)} drawn`,
  );
  if (share < target || drawn >= MOST_DRAWN) process.exitCode = 1;
}

for (const [ai, times] of Object.entries(thinking)) {
  const mean = times.reduce((total, time) => total + time) / times.length;
  const slow = times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
  console.log(`${ai} thinks for ${mean.toFixed(2)} ms an activation, and ${slow.toFixed(1)} ms at the 95th percentile`);
  if ((ai === 'normal' && mean >= 1) || (ai === 'hard' && slow >= 300)) process.exitCode = 1;
}
