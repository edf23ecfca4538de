import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../content/inputError';
import { tell } from '../common/Toast';
import { oddsAddress } from './model/link';
import { type Matchup, readMatchup } from './model/matchup';

/** Browsers refuse an address that is rewritten too often. */
const ADDRESS_DELAY_MS = 150;

/** The address follows each change in place, so that Back leaves the page in one step. */
export function useMatchup(opening: Matchup) {
  const [matchup, setMatchup] = useState(opening);
  useLayoutEffect(() => setMatchup(opening), [opening]);
  useEffect(() => {
    const { hash } = location;
    let stale = false;
    const timer = setTimeout(async () => {
      const address = await oddsAddress(matchup);
      if (!stale && location.hash === hash) history.replaceState(null, '', address);
    }, ADDRESS_DELAY_MS);
    return () => {
      stale = true;
      clearTimeout(timer);
    };
  }, [matchup]);

  /** A change that no link could carry is refused. */
  function revise(change: Partial<Matchup>) {
    const revised = { ...matchup, ...change };
    try {
      readMatchup(revised);
      setMatchup(revised);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(`Nothing was changed: ${error.message}.`, { bad: true });
    }
  }
  return [matchup, revise] as const;
}
