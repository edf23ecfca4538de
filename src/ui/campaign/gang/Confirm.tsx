import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { CoreCommand } from '../../../campaign/submit';
import { Overlay } from '../../common/Overlay';
import { useCampaign } from '../context';
import { CommandButton, ReasonButton } from '../parts/CommandButton';

interface ConfirmProps {
  command: CoreCommand;
  question: string;
  /** What follows from it. */
  upshot: string;
  children: ComponentChildren;
}

/** A button for what cannot be put right afterwards. */
export function Confirm({ command, question, upshot, children }: ConfirmProps) {
  const { seat } = useCampaign();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <ReasonButton class="button small" reason={seat.whyNot(command)} hint={upshot} onClick={() => setAsking(true)}>
        {children}
      </ReasonButton>
      {asking && (
        <Overlay class="asking" title={question} onClose={close}>
          <p>{upshot}</p>
          <div class="button-row">
            <CommandButton class="button danger" command={command} onDone={close}>
              {children}
            </CommandButton>
            <button type="button" class="button" onClick={close}>
              Cancel
            </button>
          </div>
        </Overlay>
      )}
    </>
  );
}
