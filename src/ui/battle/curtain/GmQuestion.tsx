import './curtain.css';
import { Dialog } from '../../common/Dialog';
import { Icon } from '../../common/Icon';

/** Asked before anything that would show a player the unspotted. `deed` is what the button that does it says. */
export const GmQuestion = ({ deed, onAnswer }: { deed: string; onAnswer(yes: boolean): void }) => (
  <Dialog class="gm-question" label="For the GM’s eyes" onClose={() => onAnswer(false)}>
    <Icon name="secret" />
    <h1>For the GM’s eyes</h1>
    <p class="note">This shows any unspotted fighters and hidden mines, and all that was done in secret.</p>
    <div class="button-row">
      <button type="button" class="button primary" onClick={() => onAnswer(false)}>
        Keep them hidden
      </button>
      <button type="button" class="button" onClick={() => onAnswer(true)}>
        <Icon name="gavel" /> {deed}
      </button>
    </div>
  </Dialog>
);
