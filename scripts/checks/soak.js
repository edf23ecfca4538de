// Plays thousands of AI battles through the built command line. It fails on any error or stall, or if the starter gangs
// are out of balance. Give it a seed to use other dice.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';

const SEED = process.argv[2] ?? 'starters';
const STALL_MS = 15 * 60_000;
const [VIPERS, FANG] = ['crimson-vipers', 'bloody-fang'];

function sim(gangs, ais, battles) {
  const options = [...gangs.flatMap((gang) => ['--gang', gang]), ...ais.flatMap((ai) => ['--ai', ai])];
  const run = [
    'dist/cli/ulysses.js',
    'sim',
    ...options,
    '--battles',
    battles,
    '--seed',
    SEED,
    '--jobs',
    availableParallelism(),
    '--json',
  ];
  const result = JSON.parse(execFileSync(process.execPath, run.map(String), { timeout: STALL_MS }));
  const [first, second] = result.wins.map((wins) => wins / battles);
  const margin = 1.96 * Math.sqrt((first * (1 - first)) / battles);
  const percent = (share) => `${(share * 100).toFixed(1)}%`;
  console.log(
    `${gangs[0]} (${ais[0]}) ${percent(first)} ± ${percent(margin)}, ${gangs[1]} (${ais[1]}) ${percent(second)};`,
    `${battles} battles, ${result.draws} drawn, median ${result.medianRounds} rounds, ${result.seconds} s`,
  );
  return { shares: [first, second], ...result };
}

const { shares, medianRounds } = sim([VIPERS, FANG], ['normal', 'normal'], 2400);
for (const ai of ['rush', 'random']) sim([VIPERS, FANG], [ai, ai], 1200);

if (shares.some((share) => share < 0.45 || share > 0.55) || medianRounds < 4) {
  console.error(
    'Under normal, each starter gang should win 45-55%, and the median battle should last four rounds or more.',
  );
  process.exitCode = 1;
}
