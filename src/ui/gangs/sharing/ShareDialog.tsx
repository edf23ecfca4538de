import './sharing.css';
import cards from 'icon:id-card';
import disk from 'icon:save-arrow';
import type { GangFile } from '../../../content/gang';
import { packGang } from '../../../storage/gangLink';
import { CopyField } from '../../common/controls/CopyField';
import { downloadJson } from '../../common/download';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Glyph } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { cardsAddress, linkAddress } from '../addresses';
import { ForumSheets } from './ForumSheets';

export function ShareDialog({ id, gang, onClose }: { id: string; gang: GangFile; onClose(): void }) {
  const { value: packed, error } = useLoaded(() => packGang(gang), [gang]);
  return (
    <Overlay class="share" title={`Share ${gang.name}`} onClose={onClose}>
      <section>
        <h3>As a link</h3>
        {error ? (
          <p class="bad">This gang is too large: {error.message}. Send the file instead.</p>
        ) : (
          <>
            <p class="note">The link holds the whole gang as it is now. Whoever opens it can keep a copy.</p>
            <CopyField
              label="Link"
              verb="Copy link"
              rows={1}
              text={packed ? new URL(linkAddress(packed), location.href).href : ''}
            />
          </>
        )}
      </section>
      <section>
        <h3>For a forum</h3>
        <ForumSheets gang={gang} fighters={gang.fighters} />
      </section>
      <div class="button-row">
        <button type="button" class="button" onClick={() => downloadJson(gang.name, gang, 2)}>
          <Glyph body={disk} /> Save as a file
        </button>
        <a class="button" href={cardsAddress(id)}>
          <Glyph body={cards} /> Fighter cards
        </a>
      </div>
    </Overlay>
  );
}
