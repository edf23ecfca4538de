import { employAtTable } from './employAtTable';
import type { Guide } from './guide.worker';

/** A worker that does the heavy sums behind previews and hints. */
export const employGuide = (name: string) =>
  employAtTable<Guide>(name, () => new Worker(new URL('./guide.worker.ts', import.meta.url), { type: 'module' }));
