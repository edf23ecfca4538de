import './personality.css';
import { NO_PERSONALITY, PERSONALITIES } from '../../../../content/personality';
import { Choices } from '../../../common/controls/Choices';
import { Overlay } from '../../../common/Overlay';
import { TextField } from '../../parts/TextField';
import { useGang } from '../context';

const STYLES = [NO_PERSONALITY, ...PERSONALITIES].map(({ id, name, summary }) => ({ value: id, name, note: summary }));
const HOW = 'How the computer plays the gang';

export function PersonalityDialog({ onClose }: { onClose(): void }) {
  const { editor, gang } = useGang();
  return (
    <Overlay class="personality" title="Gang personality" onClose={onClose}>
      <div class="scroller">
        <div class="field">
          <small>The gang, in a line</small>
          <TextField
            label="The gang, in a line"
            maxLength={300}
            value={gang.blurb}
            onChange={(blurb) => editor.change({ blurb }, { run: 'blurb' })}
          />
        </div>
        <div class="field">
          <small>{HOW}</small>
          <Choices
            label={HOW}
            options={STYLES}
            value={gang.personality}
            onChange={(personality) => editor.change({ personality })}
          />
        </div>
        <p class="note">The easy, normal and hard AIs follow it. It changes nothing when a person leads the gang.</p>
      </div>
    </Overlay>
  );
}
