import './coach.css';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';

export function HintPanel() {
  const { coach } = useBridge();
  const hint = coach?.hint.value;
  if (!coach || !hint) return null;
  return (
    <section class="panel advice" aria-label="Hint">
      <Icon name="bulb" />
      <p role="status">{hint.advice?.sentence ?? 'Thinking…'}</p>
      {hint.advice && (
        <button type="button" class="button" onClick={coach.follow}>
          Do it
        </button>
      )}
      <button type="button" class="tool" aria-label="Put the hint away" onClick={coach.toggle}>
        ✕
      </button>
    </section>
  );
}
