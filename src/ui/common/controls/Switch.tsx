import type { ComponentChildren } from 'preact';

interface SwitchProps {
  on: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}

export const Switch = ({ on, onChange, children }: SwitchProps) => (
  <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
    <i />
    {children}
  </button>
);
