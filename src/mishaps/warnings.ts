// What the player is told of mishaps that do not stop play. Any layer may warn, and `ui/mishaps/` shows it on any screen.
import { signal } from '@preact/signals';

export interface Warning {
  title: string;
  text: string;
  /** By label. Taking one withdraws the warning. */
  ways?: Record<string, () => unknown>;
  /** It has been put right, so it goes by itself. */
  mended?: boolean;
}

export const warnings = signal<readonly Warning[]>([]);

const allBut = (title: string) => warnings.peek().filter((warning) => warning.title !== title);

/** It takes the place of any with the same title. */
export function warn(warning: Warning) {
  warnings.value = [...allBut(warning.title), warning];
}

export function withdraw(title: string) {
  warnings.value = allBut(title);
}
