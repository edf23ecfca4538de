import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playSound } from '../../audio/sounds';

interface DialogProps {
  class: string;
  label: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ label, onClose, children, ...rest }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    ref.current?.showModal();
    // So that a key meant for the board does not press the first button.
    ref.current?.focus();
    playSound('open');
    return () => playSound('close');
  }, []);
  return (
    <dialog ref={ref} class={`panel ${rest.class}`} aria-label={label} tabIndex={-1} onClose={onClose}>
      {children}
    </dialog>
  );
}
