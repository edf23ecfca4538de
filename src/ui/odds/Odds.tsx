import { Loading, Trouble } from '../common/Notices';
import { useLoaded } from '../common/useLoaded';

/** The calculator is fetched only when it is asked for. */
export function Odds() {
  const { value: chunk, error } = useLoaded(() => import('./OddsScreen'), []);
  return error ? <Trouble error={error} canRetry /> : chunk ? <chunk.OddsScreen /> : <Loading />;
}
