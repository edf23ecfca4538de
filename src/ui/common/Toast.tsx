import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Icon } from './Icon';

const SHOWN_MS = 7000;

interface Extras {
  undo?(): void;
  /** A refusal stays until it is dismissed. */
  bad?: boolean;
}

const toast = signal<({ text: string } & Extras) | undefined>(undefined);

export function tell(text: string | undefined, extras: Extras = {}) {
  toast.value = text === undefined ? undefined : { text, ...extras };
}

export function Toast() {
  const shown = toast.value;
  useEffect(() => () => tell(undefined), []);
  useEffect(() => {
    const timer = shown?.bad ? undefined : setTimeout(tell, SHOWN_MS, undefined);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toast" role="status">
      {shown && (
        <div class={shown.bad ? 'refused' : ''}>
          <p>{shown.text}</p>
          {shown.undo && (
            <button type="button" class="button" onClick={shown.undo}>
              <Icon name="undo" /> Undo
            </button>
          )}
          <button type="button" class="tool" aria-label="Dismiss" onClick={() => tell(undefined)}>
            ✕
          </button>
        </div>
      )}
    </div>
  );
}
