import { useLoaded } from '../../common/hooks/useLoaded';
import { Loading, Trouble } from '../../common/Notices';
import { builderAddress } from '../addresses';
import { loadGang } from '../model/shelf';
import { CardsPage } from './CardsPage';

export function CardsScreen({ id }: { id: string }) {
  const { value: stored, error } = useLoaded(() => loadGang(id), [id]);
  if (!stored) return error ? <Trouble error={error} /> : <Loading />;
  return <CardsPage gang={stored.file} back={{ href: builderAddress(id), name: 'Builder' }} />;
}
