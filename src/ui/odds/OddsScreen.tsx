import { address } from '../address';
import { useLoaded } from '../common/hooks/useLoaded';
import { Loading, Trouble } from '../common/Notices';
import { Calculator } from './Calculator';
import { readLink } from './model/link';
import { openingMatchup } from './model/matchup';

export function OddsScreen() {
  const visit = address.value;
  const { value, error } = useLoaded(async () => (visit.id ? readLink(visit.id) : openingMatchup()), [visit]);
  return error ? <Trouble error={error} /> : value ? <Calculator opening={value} /> : <Loading />;
}
