import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { employ } from '../../../src/match/workers/employ';
import { Mishap } from '../../../src/mishaps/Mishap';
import { warnings } from '../../../src/mishaps/warnings';

type Fate = 'works' | 'does not load' | 'throws' | 'is ended' | 'is slow';
type Adder = { brief(base: number): void; add(more: number): number };

const SLOW_MS = 25_000;

function workerThat(fate: Fate) {
  const [outside, inside] = [new EventTarget(), new EventTarget()];
  const posting = (to: EventTarget) => (data: unknown) =>
    queueMicrotask(() => worker.ended || to.dispatchEvent(new MessageEvent('message', { data })));
  const worker = Object.assign(outside, {
    ended: false,
    postMessage: posting(inside),
    terminate() {
      worker.ended = true;
    },
  });
  let base = Number.NaN;
  const adder = {
    brief(given: number) {
      base = given;
    },
    async add(more: number) {
      if (fate === 'throws') throw new TypeError('broken');
      if (fate === 'is ended') worker.terminate();
      if (fate === 'is slow') await new Promise((done) => setTimeout(done, SLOW_MS));
      return base + more;
    },
  };
  if (fate === 'does not load') queueMicrotask(() => outside.dispatchEvent(new Event('error')));
  else expose(adder, Object.assign(inside, { postMessage: posting(outside) }));
  return worker;
}

function staff(...fates: Fate[]) {
  const workers: ReturnType<typeof workerThat>[] = [];
  const { ask, dismiss } = employ<Adder>({
    name: 'The adder',
    start: () => workers[workers.push(workerThat(fates[workers.length] ?? 'works')) - 1] as unknown as Worker,
    brief: (adder) => adder.brief(10),
  });
  return { workers, dismiss, add: (more: number) => ask((adder) => adder.add(more)) };
}

beforeEach(() => {
  vi.useFakeTimers();
  warnings.value = [];
});
afterEach(() => void vi.useRealTimers());

test.each<Fate>(['does not load', 'throws', 'is ended'])(
  'a worker that %s is replaced, briefed and given all of its jobs again',
  async (fate) => {
    const { add, workers } = staff(fate);
    const sums = Promise.all([add(1), add(2)]);
    await vi.runAllTimersAsync();
    expect(await sums).toEqual([11, 12]);
    expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
    expect(warnings.value).toMatchObject([{ title: 'The adder stopped', mended: true }]);
  },
);

test('a slow device costs one restart, and no more', async () => {
  const { add, workers } = staff('is slow', 'is slow', 'is slow');
  const sum = add(1).then(add);
  await vi.runAllTimersAsync();
  expect(await sum).toBe(21);
  expect(workers).toHaveLength(2);
});

test('three failures in a row are a mishap, and the next job tries afresh', async () => {
  const { add } = staff('throws', 'does not load', 'throws');
  const error = await add(1).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Mishap);
  expect(error.cause.message).toBe('broken');
  expect(await add(2)).toBe(12);
});

test('an idle or dismissed worker is neither timed nor replaced', async () => {
  const idle = staff('works');
  await idle.add(1);
  const dismissed = staff('is slow');
  void dismissed.add(1);
  dismissed.dismiss();
  await vi.advanceTimersByTimeAsync(600_000);
  expect(await idle.add(2)).toBe(12);
  expect([idle.workers.length, dismissed.workers.length, warnings.value.length]).toEqual([1, 1, 0]);
});
