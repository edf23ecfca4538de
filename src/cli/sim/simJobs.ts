import { parentPort, Worker, workerData } from 'node:worker_threads';
import { InputError } from '../../content/inputError';
import type { OwnPack } from '../../content/pack';
import type { RoleBout } from '../../match/simulate';
import { boutPlayer, type Series } from '../../match/simulate';
import { loadBooks, ownPacks, setOwnPacks } from '../../ruleset/books/library';
import { replaySaver } from '../saveReplays';

interface Plan {
  series: Series;
  battles: number;
  /** The folder for the replays, if they are wanted. */
  save?: string;
}

interface Job extends Plan {
  /** The next battle that no job has taken. */
  next: Int32Array;
  packs: readonly OwnPack[];
}

function work({ series, battles, save, next }: Job, report: (bout: RoleBout) => void) {
  const play = boutPlayer(series, save === undefined ? undefined : replaySaver(save));
  for (let index = Atomics.add(next, 0, 1); index < battles; index = Atomics.add(next, 0, 1)) report(play(index));
}

/** An error loses its class between threads, so bad input is sent as its message. */
export async function workAsThread() {
  setOwnPacks(workerData.packs);
  await loadBooks(workerData.series.books);
  try {
    work(workerData, (bout) => parentPort?.postMessage(bout));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    Atomics.store(workerData.next, 0, workerData.battles);
    parentPort?.postMessage(error.message);
  }
}

/** Each battle depends only on its number, so the totals are the same for any count of jobs. */
export async function playSeries(plan: Plan, jobs: number, report: (bout: RoleBout) => void) {
  const job: Job = { ...plan, packs: ownPacks(), next: new Int32Array(new SharedArrayBuffer(4)) };
  if (jobs === 1) return work(job, report);
  const thread = () =>
    new Promise((finish, fail) =>
      new Worker(new URL(import.meta.url), { workerData: job })
        .on('message', (news: RoleBout | string) =>
          typeof news === 'string' ? fail(new InputError(news)) : report(news),
        )
        .on('error', fail)
        .on('exit', finish),
    );
  await Promise.all(Array.from({ length: Math.min(jobs, plan.battles) }, thread));
}
