import disk from 'icon:save-arrow';
import { useState } from 'preact/hooks';
import { hint } from '../../common/hint';
import { Glyph, Icon } from '../../common/Icon';
import { SavesDialog } from './SavesDialog';
import { useSeat } from './seat';

export function SaveStatus() {
  const [open, setOpen] = useState(false);
  const fault = useSeat().host.unsaved.value;
  return (
    <>
      <button
        type="button"
        class={`tool save-status ${fault ? 'failed' : ''}`}
        {...hint('Export the campaign, or go back to an earlier week.')}
        onClick={() => setOpen(true)}
      >
        {fault ? <Icon name="warning" /> : <Glyph body={disk} />}
        <span>{fault ? 'Not saved' : 'Saved'}</span>
      </button>
      {open && <SavesDialog onClose={() => setOpen(false)} />}
    </>
  );
}
