import { useState } from 'preact/hooks';
import { randomToken } from '../../match/randomToken';
import { importReplay } from '../../storage/importReplay';
import { replayAddress } from '../address';
import { Alert } from '../common/Alert';
import { useOnce } from '../common/hooks/useOnce';
import { useBooth } from './context';

/** Puts a replay into the library, and goes on watching it from there. */
export function KeepButton() {
  const { session } = useBooth();
  const [fault, setFault] = useState('');
  const once = useOnce();
  const keep = () =>
    importReplay(session.record.value, randomToken()).then(
      ({ id }) => location.replace(replayAddress(id, session.source)),
      (error) => setFault(error.message),
    );
  return (
    <>
      <button type="button" class="button primary" onClick={() => once(keep)}>
        Keep it
      </button>
      <Alert text={fault} />
    </>
  );
}
