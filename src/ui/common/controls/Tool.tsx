import type { ComponentChildren } from 'preact';
import { playSound } from '../../../audio/sounds';
import { hint } from '../hint';

interface ToolProps {
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A small square button with a picture on it. */
export const Tool = ({ label, disabled, pressed, onClick, children }: ToolProps) => (
  <button
    type="button"
    class="tool"
    aria-label={label}
    aria-pressed={pressed}
    // A disabled button would drop the keyboard's place.
    aria-disabled={disabled}
    {...hint(label)}
    aria-description={undefined}
    onClick={() => {
      if (disabled) return;
      playSound('click');
      onClick();
    }}
  >
    {children}
  </button>
);
