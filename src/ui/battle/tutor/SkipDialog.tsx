import { Dialog } from '../../common/Dialog';
import { Icon } from '../../common/Icon';
import { changeSettings } from '../../settings';

function leave() {
  changeSettings({ taught: true });
  location.hash = '#/quick';
}

export const SkipDialog = ({ onPlayOn, onClose }: { onPlayOn(): void; onClose(): void }) => (
  <Dialog class="menu" label="Skip the lessons" onClose={onClose}>
    <h1>Skip the lessons?</h1>
    <p>You can take them again from the title screen.</p>
    <button type="button" class="button primary" onClick={leave}>
      <Icon name="melee" /> Start a quick battle
    </button>
    <button type="button" class="button" onClick={onPlayOn}>
      <Icon name="play" /> Play this one unguided
    </button>
    <button type="button" class="button" onClick={onClose}>
      Back to the lesson
    </button>
  </Dialog>
);
