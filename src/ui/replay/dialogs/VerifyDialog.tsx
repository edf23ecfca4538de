import seal from 'icon:wax-seal';
import { verify } from '../../../present/verification';
import { useLoaded } from '../../common/hooks/useLoaded';
import { Glyph, Icon } from '../../common/Icon';
import { Overlay } from '../../common/Overlay';
import { type Feature, useBooth } from '../context';

function VerifyDialog({ onClose }: { onClose(): void }) {
  const { session } = useBooth();
  const { value: found, error } = useLoaded(async () => verify(session.record.value), []);
  const difference = found?.firstDifference;
  const goThere = () => {
    session.seekSource((difference?.event ?? 0) + 1);
    onClose();
  };
  return (
    <Overlay class="replay-dialog" title="Verify" onClose={onClose}>
      <div class={`finding ${found?.verified ? 'sound' : ''}`} role="status">
        {found?.verified ? <Glyph body={seal} /> : <Icon name={found || error ? 'warning' : 'dice'} />}
        <h3>{found?.verified ? 'Verified' : found || error ? 'Not verified' : 'Rolling the dice again'}</h3>
        <p>{found?.reason ?? error?.message}</p>
      </div>
      <p class="note">
        Verifying gives every recorded command again, with dice from the seed, and compares the events.
      </p>
      {difference && (
        <button type="button" class="button primary" onClick={goThere}>
          Go to the first difference
        </button>
      )}
    </Overlay>
  );
}

export const VERIFY: Feature = { name: 'Verify', icon: seal, hotkey: 'Y', Dialog: VerifyDialog };
