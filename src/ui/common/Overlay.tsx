import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Dialog } from './Dialog';

interface OverlayProps {
  class: string;
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog with a heading, which hands focus back to whatever opened it. */
export function Overlay({ title, onClose, children, ...rest }: OverlayProps) {
  const opener = document.activeElement as HTMLElement | null;
  useLayoutEffect(() => () => queueMicrotask(() => opener?.focus({ preventScroll: true })), []);
  return (
    <Dialog class={`overlay ${rest.class}`} label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="tool" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      </header>
      {children}
    </Dialog>
  );
}
