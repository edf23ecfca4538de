import { useLayoutEffect } from 'preact/hooks';

/** Single keys, while nobody is typing. With a dialog open, only the keys that are `inDialog` of that class work. */
export function useKeys(keys: Record<string, () => void>, inDialog?: string) {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      const takers = `input, select, textarea${event.key === ' ' || event.key === 'Enter' ? ', button, a' : ''}`;
      const isTaken = (event.target as Element).closest(takers);
      const isHeld = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
      const isOwn = inDialog ? dialog?.classList.contains(inDialog) : !dialog;
      const act = keys[event.key.toLowerCase()];
      if (!act || isTaken || isHeld || !isOwn || event.defaultPrevented) return;
      event.preventDefault();
      act();
    }
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}
