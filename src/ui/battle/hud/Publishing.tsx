import { useLoaded } from '../../common/hooks/useLoaded';
import { Trouble } from '../../common/Notices';
import { useBridge } from '../context';

/** The write-up of a live battle, as far as it has been shown. */
export function Publishing() {
  const { chair, session, stage, dialog } = useBridge();
  const { value, error } = useLoaded(
    () => Promise.all([import('../../publish/PublishDialog'), chair.wholeRecord()]),
    [],
  );
  if (error) return <Trouble error={error} canRetry />;
  if (!value) return null;
  const [{ PublishDialog }, record] = value;
  const close = () => {
    dialog.value = null;
  };
  return <PublishDialog record={record} moment={session.events.length} stage={stage} onClose={close} />;
}
