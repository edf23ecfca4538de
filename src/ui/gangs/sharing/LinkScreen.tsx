import { InputError } from '../../../content/inputError';
import { unpackGang } from '../../../storage/gangLink';
import { useLoaded } from '../../common/hooks/useLoaded';
import { useOnce } from '../../common/hooks/useOnce';
import { Loading, Trouble } from '../../common/Notices';
import { builderAddress, LIBRARY } from '../addresses';
import { CardsPage } from '../cards/CardsPage';
import { keepGang, openGangFile } from '../model/shelf';

async function open(packed: string) {
  try {
    return await openGangFile(await unpackGang(packed));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`This gang's link cannot be opened: ${error.message}.`) : error;
  }
}

/** Nothing is stored until the player asks. */
export function LinkScreen({ packed }: { packed: string }) {
  const { value: gang, error } = useLoaded(() => open(packed), [packed]);
  const once = useOnce();
  if (!gang) return error ? <Trouble error={error} /> : <Loading />;
  const keep = async () => {
    const { hash } = location;
    const { id } = await keepGang(gang);
    // The player may have gone elsewhere while it was saved.
    if (location.hash === hash) location.replace(builderAddress(id));
  };
  return (
    <CardsPage gang={gang} back={{ href: LIBRARY, name: 'Gangs' }}>
      <button type="button" class="button primary" onClick={() => once(keep)}>
        Keep this gang
      </button>
    </CardsPage>
  );
}
