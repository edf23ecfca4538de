import './coach.css';
import { useEffect } from 'preact/hooks';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';
import { locate } from '../viewActions';

export function HintPanel() {
  const bridge = useBridge();
  const { coach } = bridge;
  const hint = coach?.hint.value;
  useEffect(() => hint && locate(bridge), [hint?.in]);
  if (!coach || !hint) return null;
  return (
    <section class="panel advice" aria-label="Hint">
      <Icon name="bulb" />
      <p role="status">{hint.advice?.sentence ?? 'Thinking…'}</p>
      {Boolean(hint.advice?.acts.length) && (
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
