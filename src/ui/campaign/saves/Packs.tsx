import type { PackFile } from '../../../content/pack';
import { listed } from '../../../content/words';
import { useOwnPacks } from '../../common/books/ownPacks';
import { campaignAddress, useCampaign } from '../context';
import { goOnWith } from './transfers';
import { useErrand } from './useErrand';

/** The packs that a campaign keeps, and those of this browser's that are new to it or have changed. */
export function Packs() {
  const { seat, campaign } = useCampaign();
  const { run, report } = useErrand();
  const { packs: kept = [] } = campaign;
  const offered = useOwnPacks().filter(({ file }) => !kept.some((own) => JSON.stringify(own) === JSON.stringify(file)));
  if (!kept.length && !offered.length) return null;
  const open = async (file: PackFile) => location.assign(campaignAddress(await goOnWith(seat.id, campaign, file)));
  return (
    <section>
      <h3>Your own packs</h3>
      <p class="note">
        {kept.length > 0 && `It keeps its own copy of ${listed(kept.map(({ name }) => name))}. `}
        {offered.length > 0 && 'With another pack it opens as a campaign of its own, and this one stays as it is.'}
      </p>
      <div class="pack-offers">
        {offered.map(({ id, name, file }) => (
          <button key={id} type="button" class="button" onClick={() => run('Copying…', () => open(file))}>
            {kept.some((own) => own.name === name) ? 'Update' : 'Add'} {name}
          </button>
        ))}
      </div>
      {report}
    </section>
  );
}
