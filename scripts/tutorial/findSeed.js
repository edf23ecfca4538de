// Prints seeds with which every lesson of the guided battle lands, for SEED in src/tutorial/setup.ts.
// Usage: node scripts/tutorial/findSeed.js [first number to try] [how many seeds to find]
import seedrandom from 'seedrandom';
import { runnerImport } from 'vite';

const { ORDER, SETUP, rehearsals } = (await runnerImport(`${import.meta.dirname}/rehearse.js`, { configFile: false }))
  .module;
const [first = 0, wanted = 1] = process.argv.slice(2).map(Number);
const initiatives = SETUP.sides.flatMap(({ fighters }) => fighters.map(({ stats }) => stats.i));

/** Nearly every seed fails on the turn order, which its first dice tell far sooner than the engine does. */
function mayGiveOrder(seed) {
  const next = seedrandom.alea(seed);
  const totals = initiatives.map((initiative) => initiative + Math.floor(next() * 6));
  return ORDER.every((id, place) => place === 0 || totals[ORDER[place - 1]] >= totals[id]);
}

function firstBroken(seed) {
  for (const { broken } of rehearsals(seed)) if (broken) return broken;
}

const failures = {};
for (let number = first, found = 0; found < wanted; number++) {
  const seed = number.toString(36);
  if (number % 1e7 === 1e6) console.error(`At ${number}, the seeds that broke each promise:`, failures);
  if (!mayGiveOrder(seed)) continue;
  const broken = firstBroken(seed);
  if (broken) failures[broken] = (failures[broken] ?? 0) + 1;
  else {
    console.log(seed);
    found++;
  }
}
