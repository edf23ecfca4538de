import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** An answered choice goes, and would take the keyboard's place with it. */
export function useKeptFocus(box: RefObject<HTMLElement | null>, choice: string | undefined) {
  const hadFocus = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus) box.current?.focus({ preventScroll: true });
  }, [choice]);
}
