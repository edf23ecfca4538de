// Plays AI battles under each combination of the battle books, and fails on any error or wrong odds.
// Arguments: how many for each, a seed, and one combination alone, such as malice,necro-99.
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { abilitiesIn, BATTLE_BOOKS, loadBooks, playOne } from '../../tests/soak/books.js';

async function soak({ books, battles, seed }) {
  await loadBooks(books);
  const began = performance.now();
  const tally = { failures: 0, chances: 0, used: new Set() };
  for (let battle = 0; battle < battles; battle++) {
    try {
      const { chances, abilities } = playOne(`${seed} ${battle}`, books);
      tally.chances += chances;
      for (const ability of abilities) tally.used.add(ability);
    } catch (error) {
      tally.failures++;
      console.error(`${books} "${seed} ${battle}":`, error);
    }
  }
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(
    `${books.join(', ') || 'No book'}: ${battles} battles, ${tally.failures} with an error, ${tally.chances} chances held to the dice, ${seconds} s.`,
  );
  return tally;
}

if (isMainThread) {
  const [battles = 300, seed = 'books', only] = process.argv.slice(2);
  const ids = only?.split(',') ?? BATTLE_BOOKS.map(({ id }) => id);
  const waiting = only
    ? [ids]
    : Array.from({ length: 2 ** ids.length }, (_, set) => ids.filter((_, bit) => (set >> bit) & 1));
  const tallies = [];
  const work = async () => {
    for (let books = waiting.pop(); books; books = waiting.pop()) {
      const worker = new Worker(new URL(import.meta.url), { workerData: { books, battles: Number(battles), seed } });
      tallies.push(await new Promise((finish, fail) => worker.on('message', finish).on('error', fail)));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  await loadBooks(ids);
  const unused = abilitiesIn(ids).filter((ability) => !tallies.some(({ used }) => used.has(ability)));
  console.log(`Never used by normal: ${unused.join(', ') || 'nothing'}.`);
  process.exitCode = Number(tallies.some(({ failures }) => failures));
} else parentPort.postMessage(await soak(workerData));
