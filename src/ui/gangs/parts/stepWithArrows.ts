const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** For a group of buttons with one tab stop: an arrow key presses the next. */
export function stepWithArrows(event: KeyboardEvent) {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const next = buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length);
  next?.focus();
  next?.click();
}
