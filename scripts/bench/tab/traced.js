// What a page's threads did, from Chromium's own trace. Times are the thread's time on a core, in milliseconds, so that
// they leave out waiting for an emulated graphics card.
import { writeFileSync } from 'node:fs';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];
const PROFILER = 'disabled-by-default-v8.cpu_profiler';
/** Script includes whatever it sets off: layout that it forces, painting on a canvas, and collecting garbage. */
const SCRIPT = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'v8.evaluateModule', 'HandlePostMessage'];

const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
const cpuOf = ({ tdur = 0 }) => tdur / 1000;

function tasksIn(events) {
  const tasks = [];
  let [taskEnd, scriptEnd] = [0, 0];
  for (const event of events.toSorted((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0))) {
    const { name, ts, dur = 0, args } = event;
    if (name === 'RunTask' && ts >= taskEnd) {
      taskEnd = ts + dur;
      tasks.push({ start: ts, end: taskEnd, whole: cpuOf(event), script: 0, causes: new Set() });
    }
    const task = tasks.at(-1);
    if (!task || ts > taskEnd) continue;
    if (SCRIPT.includes(name) && ts >= scriptEnd) {
      scriptEnd = ts + dur;
      task.script += cpuOf(event);
    }
    task.causes.add(name === 'EventDispatch' ? args.data.type : name === 'TimeStamp' ? args.data.message : name);
  }
  return tasks;
}

export const drawsFrame = ({ causes }) => causes.has('FireAnimationFrame');
export const scriptIn = (tasks) => tasks.reduce((total, { script }) => total + script, 0);

/** Splits tasks into runs, each from one that `begins` up to the next. */
export function runsOf(tasks, begins) {
  const runs = [];
  for (const task of tasks) begins(task) ? runs.push([task]) : runs.at(-1)?.push(task);
  return runs;
}

/**
 * The tasks of the page's main thread and of its workers while `work` goes on. With `TRACE` set to a path, the trace is
 * also kept there with a profile in it, for Chromium's Performance panel.
 */
export async function traced({ browser, page }, name, work) {
  const { TRACE } = process.env;
  await browser.startTracing(page, { categories: TRACE ? [...CATEGORIES, PROFILER] : CATEGORIES });
  await page.evaluate(() => console.timeStamp('traced'));
  await work();
  const trace = await browser.stopTracing();
  if (TRACE) writeFileSync(`${TRACE}-${name}.json`, trace);
  const { traceEvents } = JSON.parse(trace);
  const stamp = traceEvents.find(({ args }) => args?.data?.message === 'traced');
  const on = (thread) => tasksIn(traceEvents.filter((event) => threadOf(event) === threadOf(thread)));
  const workers = traceEvents.filter(({ pid, args }) => pid === stamp.pid && args?.name === 'DedicatedWorker thread');
  const addressOf = ({ tid }) => traceEvents.find(({ args }) => args?.data?.workerThreadId === tid)?.args.data.url;
  const tasksOf = (worker) => {
    const address = addressOf(worker);
    return on(worker).map((task) => ({ ...task, address }));
  };
  return { main: on(stamp), workers: workers.flatMap(tasksOf) };
}
