import '../styles/dialogs.css';
import page from 'icon:film-projector';
import disk from 'icon:save-arrow';
import { useMemo, useState } from 'preact/hooks';
import type { Audience } from '../../../battle/audience';
import { audiencesOf, fileTitleOf, titleOf } from '../../../present/replay/audiences';
import { contentsOf } from '../../../present/replay/contentsOf';
import { type Copy, copyFor } from '../../../replay/copyFor';
import type { BattleRecord } from '../../../replay/record';
import { packReplay } from '../../../storage/replayLink';
import { fillPage, PAGE_TEMPLATE } from '../../../storage/replayPage';
import { linkAddress } from '../../address';
import { Alert } from '../../common/Alert';
import { Choices } from '../../common/controls/Choices';
import { CopyField } from '../../common/controls/CopyField';
import { download } from '../../common/download';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Glyph, Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { exportReplay } from './exportReplay';

const isLocal = () => /^(localhost|127\.|\[::1\])/.test(location.hostname);

function Link({ record, moment }: { record: BattleRecord; moment: number }) {
  const { value, error } = useLoaded(async () => ({ record, packed: await packReplay(record) }), [record]);
  if (error) return <p class="bad">This battle is too large: {error.message}. Send a file instead.</p>;
  // The last audience's link must not be copied while this one is packed.
  const link = value?.record === record ? new URL(linkAddress(value.packed, moment), location.href).href : '';
  return (
    <>
      <CopyField label="Link" verb="Copy link" rows={1} text={link} />
      <p class="note">
        The link holds the whole battle, in <b>{link.length.toLocaleString('en-GB')} characters</b>. Many forums and
        chats cut long links short, so try it in a preview, or attach a file.
        {isLocal() && ' It points at this computer, so it works for others only once the game is on a web host.'}
      </p>
    </>
  );
}

async function savePage(record: BattleRecord, moment: number) {
  const response = await fetch(PAGE_TEMPLATE);
  if (!response.ok) throw new Error(`${PAGE_TEMPLATE} is missing from this copy of the game`);
  download(
    fileTitleOf(record),
    'html',
    new Blob([await fillPage(await response.text(), record, moment)], { type: 'text/html' }),
  );
}

interface ShareDialogProps {
  record: BattleRecord;
  /** Who is looking. A side's view is shared as that side's; the GM's has to be asked for. */
  viewer: Audience;
  /** A moment of the record, and its name. */
  here?: { moment: number; name: string };
  onClose(): void;
}

export function ShareDialog({ record: source, viewer, here, onClose }: ShareDialogProps) {
  const [audience, setAudience] = useState<Audience>(viewer === 'gm' ? 'all' : viewer);
  const [opening, setOpening] = useState(here?.moment ?? 0);
  const [fault, setFault] = useState('');
  const { record, moments }: Copy = useMemo(() => copyFor(source, audience), [source, audience]);
  const moment = moments[opening];
  const savePageOrSay = () =>
    savePage(record, moment).then(
      () => setFault(''),
      (error) => setFault(`The page could not be made: ${error.message}.`),
    );
  return (
    <Overlay class="replay-dialog replay-share" title={`Share ${titleOf(source)}`} onClose={onClose}>
      <section>
        <h3>Whose copy</h3>
        <Choices label="Whose copy" options={audiencesOf(source)} value={audience} onChange={setAudience} />
        <p class={audience === 'gm' ? 'bad' : 'note'} role="status">
          {audience === 'gm' && <Icon name="warning" />} {contentsOf(record)}
        </p>
      </section>
      {here && (
        <section>
          <h3>Opens at</h3>
          <Choices
            label="Opens at"
            options={[
              { value: here.moment, name: here.name },
              { value: 0, name: 'The start' },
            ]}
            value={opening}
            onChange={setOpening}
          />
        </section>
      )}
      <section>
        <h3>As a link</h3>
        <Link record={record} moment={moment} />
      </section>
      <section class="files">
        <h3>As a file</h3>
        <button type="button" class="button" onClick={savePageOrSay}>
          <Glyph body={page} /> Save a web page
        </button>
        <p class="note">One file that plays in any browser, with no game and no network.</p>
        <button type="button" class="button" onClick={() => exportReplay(record)}>
          <Glyph body={disk} /> Export the replay
        </button>
        <p class="note">To import into another library, or to keep as a backup.</p>
      </section>
      <Alert text={fault} />
    </Overlay>
  );
}
