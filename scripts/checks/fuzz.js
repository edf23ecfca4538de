// Runs the cases of tests/fuzz in a worker, so that one that hangs or runs out of memory is reported like any other.
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { runCase, TARGETS } from '../../tests/fuzz/targets.js';

const HANG_SECONDS = 120;
const SLOW_SECONDS = 10;
const MEMORY_MEGABYTES = 1500;

/** Faults with one cause are thrown from one place, or else in much the same words. */
function faultFrom(cause) {
  const frames = cause.stack.split('\n').filter((line) => /^\s+at /.test(line));
  const words = cause.message.replace(/\s+/g, ' ').slice(0, 400);
  const isGeneral = cause.name === 'AssertionError' || cause.constructor.name === 'InputError';
  return {
    kind: isGeneral ? frames[1] + words.replace(/\d+/g, '').slice(0, 24) : frames[0],
    text: `${cause.name}: ${words}\n${frames.slice(0, 6).join('\n')}`,
  };
}

let worker;

function attempt(job) {
  worker ??= new Worker(new URL(import.meta.url), { resourceLimits: { maxOldGenerationSizeMb: MEMORY_MEGABYTES } });
  return new Promise((resolve) => {
    function finish(result) {
      clearTimeout(timer);
      worker.removeAllListeners('message').removeAllListeners('error');
      resolve(result);
    }
    function abandon(why) {
      finish({ fault: { kind: why + job.number, text: why } });
      worker.terminate();
      worker = undefined;
    }
    const timer = setTimeout(abandon, HANG_SECONDS * 1000, `no answer in ${HANG_SECONDS} s`);
    worker.on('message', finish).on('error', ({ message }) => abandon(message));
    worker.postMessage(job);
  });
}

async function fuzz(target, seed, numbers) {
  const [outcomes, kinds, began] = [new Map(), new Set(), performance.now()];
  let slowest = { seconds: 0 };
  for (const number of numbers) {
    const { cpuSeconds, steps = '', fault, came = ['faulty'] } = await attempt({ target, seed, number });
    const again = `npm run fuzz -- --seed ${seed} --only ${target} --case ${number}`;
    for (const outcome of came) outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
    // The first case also makes the samples.
    if (number && cpuSeconds > SLOW_SECONDS) console.log(`${again} took ${cpuSeconds} s of CPU\n${steps}`);
    if (number && cpuSeconds > slowest.seconds) slowest = { seconds: cpuSeconds, number };
    if (fault && !kinds.has(fault.kind)) console.error(`\n${again}\n${steps}\n${fault.text}\n`);
    if (fault) kinds.add(fault.kind);
  }
  const tally = [...outcomes].sort(([, a], [, b]) => b - a).map(([outcome, count]) => `${outcome} ${count}`);
  const times = `${Math.round((performance.now() - began) / 1000)} s; the slowest, ${slowest.number}, took ${slowest.seconds.toFixed(1)} s of CPU`;
  console.log(`${target}: ${numbers.length} cases in ${times}: ${tally.join(', ')}`);
  if (kinds.size) process.exitCode = 1;
}

if (isMainThread) {
  const text = { type: 'string' };
  const { values } = parseArgs({ options: { seed: text, count: text, only: text, case: text } });
  const { seed = 'fuzz', count = 80, only } = values;
  for (const target of only?.split(',') ?? Object.keys(TARGETS)) {
    if (!TARGETS[target]) throw new Error(`--only takes any of ${Object.keys(TARGETS).join(', ')}`);
    const all = Array.from({ length: Math.ceil(count * TARGETS[target][1]) }, (_, number) => number);
    await fuzz(target, seed, values.case?.split(',').map(Number) ?? all);
  }
  await worker?.terminate();
} else {
  parentPort.on('message', async ({ target, seed, number }) => {
    const began = process.cpuUsage();
    const { came, steps, error } = await runCase(target, seed, number);
    const cpuSeconds = process.cpuUsage(began).user / 1e6;
    parentPort.postMessage({ came, steps, cpuSeconds, fault: error && faultFrom(error) });
  });
}
