// Every worker is run through here. Their jobs can be done twice, so one that dies is replaced and asked again.
import { type Remote, releaseProxy, wrap } from 'comlink';
import { Mishap } from '../../mishaps/Mishap';
import { warn } from '../../mishaps/warnings';

const TRIES = 3;
/** A worker's script may have a slow network to cross. */
const LOADING_SECONDS = 30;
const USUAL_PATIENCE = 10;
/** The patience for a job that goes through a whole battle. */
export const WHOLE_BATTLE_SECONDS = 30;
/** Silence may have been a slow device, so the next worker is given this many times as long. */
const BACKING_OFF = 4;

interface Post<Exposed> {
  /** As it starts a sentence: "The computer player". */
  name: string;
  start(): Worker;
  /** Tells each new worker what its jobs take for granted. */
  brief?(remote: Remote<Exposed>): Promise<unknown>;
  /** The seconds that one job may take. */
  patience?: number;
}

class Silence extends Error {}

/** One worker, from its start to its death. */
function startShift<Exposed>({ start, brief }: Post<Exposed>, patience: number) {
  const worker = start();
  const remote = wrap<Exposed>(worker);
  const waiting = new Set<(cause: unknown) => void>();
  let death: { cause: unknown } | undefined;
  let secondsLeft = LOADING_SECONDS;
  let heard = false;
  let stopped = false;
  let watch: ReturnType<typeof setInterval> | undefined;

  function stop() {
    clearInterval(watch);
    if (stopped) return;
    stopped = true;
    // Otherwise Comlink keeps the worker for good, and with it whatever was waiting for its answers.
    remote[releaseProxy]();
    worker.terminate();
  }
  function die(cause: unknown) {
    death ??= { cause };
    stop();
    for (const fail of waiting) fail(cause);
  }
  worker.addEventListener('error', (event) => {
    // Otherwise it would be reported again as the page's own error.
    event.preventDefault();
    die(new Error(event.message ?? 'Its code did not load.'));
  });
  worker.addEventListener('message', () => {
    heard = true;
    secondsLeft = patience;
  });
  // Reading a property is answered as soon as the script has loaded.
  void (remote as unknown as { name: Promise<unknown> }).name.then(() => {});
  const briefed = Promise.resolve(brief?.(remote));
  briefed.catch(die);

  /** A worker that is ended says nothing. Seconds are counted one by one, so that a sleeping device's are not. */
  function startWatch() {
    if (heard) secondsLeft = patience;
    watch = setInterval(() => --secondsLeft > 0 || die(new Silence('It did not answer.')), 1000);
  }

  const run = <Value>(job: (remote: Remote<Exposed>) => Promise<Value>) =>
    new Promise<Value>((answer, fail) => {
      if (death) return fail(death.cause);
      if (!waiting.size) startWatch();
      waiting.add(fail);
      briefed
        .then(() => job(remote))
        .then((value) => {
          waiting.delete(fail);
          if (!waiting.size) clearInterval(watch);
          answer(value);
        }, die);
    });
  return { run, stop };
}

/** `ask` throws a Mishap once several workers in turn have failed. After `dismiss`, it is never answered. */
export function employ<Exposed>(post: Post<Exposed>) {
  const { name } = post;
  let patience = post.patience ?? USUAL_PATIENCE;
  let shift: ReturnType<typeof startShift<Exposed>> | undefined = startShift(post, patience);
  let dismissed = false;

  async function ask<Value>(job: (remote: Remote<Exposed>) => Promise<Value>): Promise<Value> {
    for (let tries = 1; !dismissed; tries++) {
      shift ??= startShift(post, patience);
      const asked = shift;
      try {
        const value = await asked.run(job);
        if (tries > 1)
          warn({ title: `${name} stopped`, text: 'It was started again, and nothing is lost.', mended: true });
        return value;
      } catch (cause) {
        if (shift === asked) {
          shift = undefined;
          if (cause instanceof Silence) patience *= BACKING_OFF;
        }
        if (tries < TRIES) continue;
        throw new Mishap(`${name} stopped`, `${name} stopped working, and could not be started again.`, undefined, {
          cause,
        });
      }
    }
    return new Promise(() => {});
  }

  function dismiss() {
    dismissed = true;
    shift?.stop();
  }
  return { ask, dismiss };
}

export type Employee<Exposed> = ReturnType<typeof employ<Exposed>>;
