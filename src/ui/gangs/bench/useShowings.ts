// A fight between two monsters takes a second to fold, so odds are worked out off the page's thread.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Kit } from '../../../content/gang';
import { employ } from '../../../match/workers/employ';
import type { Showing, showingOf, Terms, Trial } from '../../../present/compareWeapons';

/** The last rows stand for this long. After that, the new ones are shown as they come. */
const PATIENCE_MS = 250;

const employFolder = () =>
  employ<typeof showingOf>({
    name: 'The odds calculator',
    start: () => new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
  });

export function useShowings<Tried extends Trial>(trials: Tried[], target: Kit, terms: Terms) {
  const { ask, dismiss } = useMemo(employFolder, []);
  const [shown, setShown] = useState<{ rows: (Tried & Showing)[]; finished?: Tried[] }>({ rows: [] });
  const [fault, setFault] = useState('');
  useEffect(() => dismiss, []);
  useEffect(() => {
    const rows: (Tried & Showing)[] = [];
    let stale = false;
    const progress = setInterval(() => setShown({ rows: [...rows] }), PATIENCE_MS);
    async function work() {
      for (const trial of trials) {
        const showing = await ask((fold) => fold(trial, target, terms));
        if (stale) return;
        rows.push({ ...showing, ...trial });
      }
      setShown({ rows, finished: trials });
    }
    setFault('');
    work()
      .catch((error) => setFault(`${error.message} Change the comparison to try again.`))
      .finally(() => clearInterval(progress));
    return () => {
      stale = true;
      clearInterval(progress);
    };
  }, [trials, target, terms]);
  return { rows: shown.rows, busy: shown.finished !== trials, fault };
}
