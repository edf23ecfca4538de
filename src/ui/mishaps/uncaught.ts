// Errors that nothing caught. A screen that cannot go on after one takes them, and elsewhere they are told in passing.
import { warn } from '../../mishaps/warnings';
import { accountOf } from './accountOf';

export const asError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));

function tellInPassing(error: Error) {
  const { title, text } = accountOf(error, true);
  warn({ title, text, ways: { Reload: () => location.reload() } });
}

let taker = tellInPassing;

/** Gives the way to stop. */
export function takeUncaught(take: (error: Error) => void) {
  taker = take;
  return () => {
    if (taker === take) taker = tellInPassing;
  };
}

function hear(thrown: unknown) {
  // The browser's own remarks come with no error, an abort was asked for, and an extension's faults are not ours.
  if (!(thrown instanceof Error) || thrown.name === 'AbortError' || thrown.stack?.includes('-extension://')) return;
  taker(thrown);
}

addEventListener('error', ({ error }) => hear(error));
addEventListener('unhandledrejection', ({ reason }) => hear(reason));
