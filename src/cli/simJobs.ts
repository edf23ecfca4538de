import { parentPort, Worker, workerData } from 'node:worker_threads';
import { type Bout, boutPlayer, type Series } from '../match/simulate';

interface Job {
  series: Series;
  battles: number;
  /** The next battle that no job has taken. */
  next: Int32Array;
}

function work({ series, battles, next }: Job, report: (bout: Bout) => void) {
  const play = boutPlayer(series);
  for (let index = Atomics.add(next, 0, 1); index < battles; index = Atomics.add(next, 0, 1)) report(play(index));
}

export const workAsThread = () => work(workerData, (bout) => parentPort?.postMessage(bout));

/** Each battle depends only on its number, so the totals are the same for any count of jobs. */
export async function playSeries(series: Series, battles: number, jobs: number, report: (bout: Bout) => void) {
  const job: Job = { series, battles, next: new Int32Array(new SharedArrayBuffer(4)) };
  if (jobs === 1) return work(job, report);
  const thread = () =>
    new Promise((finish, fail) =>
      new Worker(new URL(import.meta.url), { workerData: job })
        .on('message', report)
        .on('error', fail)
        .on('exit', finish),
    );
  await Promise.all(Array.from({ length: Math.min(jobs, battles) }, thread));
}
