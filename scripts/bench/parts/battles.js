// Whole battles through `ulysses sim`, each series from a cold start.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { duration, rounded } from '../figures';
import { gangsOf, LARGE, SMALL } from '../inputs';
import { townOf } from '../town';

const PER_SECOND = 50;
const ON_TWO = 1.8;
const GROWTH = 10;
const PAIRINGS = 3;
const BATTLES = 600;

function saved(name, file) {
  const path = `dist/bench/battles/${name}.json`;
  writeFileSync(path, JSON.stringify(file));
  return path;
}

/** Node compiles and collects on other cores if it may, so one job is held to one core where Linux allows it. */
const heldTo = (jobs) => (process.platform === 'linux' ? ['taskset', '--cpu-list', `0-${jobs - 1}`] : []);

function sim(size, seed, battles, jobs = 1) {
  const gangs = gangsOf(size, seed).flatMap((gang, side) => ['--gang', saved(`gang-${side}`, gang)]);
  const [program, ...args] = [
    ...heldTo(jobs),
    ...[process.execPath, 'dist/cli/ulysses.js', 'sim', ...gangs, '--level', saved('level', size.level(seed).file)],
    ...['--battles', battles, '--jobs', jobs, '--seed', seed, '--json'],
  ];
  return JSON.parse(execFileSync(program, args.map(String)));
}

const total = (runs, part) => runs.reduce((sum, run) => sum + run[part], 0);
const rateOf = (runs) => total(runs, 'battles') / total(runs, 'seconds');
const activationIn = (runs) => (1000 * total(runs, 'seconds')) / total(runs, 'activations');

function growthRow(work, from, to) {
  const [before, after] = [activationIn([from]), activationIn([to])];
  return {
    work,
    ours: `${duration(before)} to ${duration(after)}, ${rounded(after / before)}×`,
    target: `${GROWTH}× at most`,
    met: after / before <= GROWTH,
  };
}

export function measure({ seed }) {
  const seeds = Array.from({ length: PAIRINGS }, (_, place) => `${seed}/${place}`);
  const [one, two] = [1, 2].map((jobs) => seeds.map((each) => sim(SMALL, each, BATTLES, jobs)));
  const large = sim(LARGE, seed, 8);
  // The series are about as long as each other, so that warming up weighs on them alike.
  const few = sim({ ...LARGE, fighters: SMALL.fighters }, seed, 80);
  const near = sim({ ...SMALL, level: () => townOf(20, seed) }, seed, 160);
  const gain = rateOf(two) / rateOf(one);
  return [
    {
      work: 'Whole battles on one core',
      size: SMALL.name,
      ours: `${rounded(rateOf(one))} a second, ${duration(activationIn(one))} an activation`,
      target: `${PER_SECOND} a second`,
      met: rateOf(one) >= PER_SECOND,
    },
    {
      work: 'Whole battles on two cores',
      size: SMALL.name,
      ours: `${rounded(rateOf(two))} a second, ${rounded(gain)}× one core`,
      target: `${ON_TWO}×`,
      met: gain >= ON_TWO,
    },
    {
      work: 'Whole battles on one core',
      size: LARGE.name,
      ours: `${duration(1000 / rateOf([large]))} each, ${duration(activationIn([large]))} an activation`,
    },
    growthRow('An activation, from 6 to 60 a side on the large board', few, large),
    growthRow('An activation, from 20 × 20 to 64 × 64 with 6 a side', near, few),
  ];
}
