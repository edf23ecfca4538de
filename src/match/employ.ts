import { wrap } from 'comlink';

/** A worker's exposed functions. A worker that dies never answers, so `reply` turns its death into `complaint`. */
export function employ<Exposed>(worker: Worker, complaint: string) {
  const death = new Promise<never>((_, fail) => {
    worker.onerror = () => fail(new Error(complaint));
  });
  // It is reported by the next reply that is waited for.
  death.catch(() => {});
  return {
    remote: wrap<Exposed>(worker),
    reply: <Value>(asked: Promise<Value>) => Promise.race([asked, death]),
    dismiss: () => worker.terminate(),
  };
}
