// A fight between two monsters takes a second to fold, so odds are worked out off the page's thread.
import { wrap } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Kit } from '../../../content/gang';
import type { Showing, showingOf, Terms, Trial } from '../../../present/compareWeapons';

/** The last rows stand for this long. After that, the new ones are shown as they come. */
const PATIENCE_MS = 250;

export function useShowings<Tried extends Trial>(trials: Tried[], target: Kit, terms: Terms) {
  const worker = useMemo(() => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }), []);
  const fold = useMemo(() => wrap<typeof showingOf>(worker), []);
  const [shown, setShown] = useState<{ rows: (Tried & Showing)[]; finished?: Tried[] }>({ rows: [] });
  const [fault, setFault] = useState('');
  useEffect(() => {
    worker.onerror = () => setFault('The odds could not be loaded. Reload the page to try again.');
    return () => worker.terminate();
  }, []);
  useEffect(() => {
    const rows: (Tried & Showing)[] = [];
    let stale = false;
    const progress = setInterval(() => setShown({ rows: [...rows] }), PATIENCE_MS);
    async function work() {
      for (const trial of trials) {
        const showing = await fold(trial, target, terms);
        if (stale) return;
        rows.push({ ...showing, ...trial });
      }
      setShown({ rows, finished: trials });
    }
    work()
      .catch((error) => setFault(error.message))
      .finally(() => clearInterval(progress));
    return () => {
      stale = true;
      clearInterval(progress);
    };
  }, [trials, target, terms]);
  return { rows: shown.rows, busy: shown.finished !== trials, fault };
}
