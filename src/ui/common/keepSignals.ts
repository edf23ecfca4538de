import { effect, type Signal } from '@preact/signals';
import { draftOf, keepDraft } from '../../storage/drafts';

/** Keeps what is typed and not yet sent through a reload, for as long as the tab is open. It gives a way to stop. */
export function keepSignals(name: string, signals: Record<string, Signal<unknown>>) {
  const kept = Object(draftOf(name));
  const each = Object.entries(signals);
  for (const [key, signal] of each)
    if (kept[key] !== undefined) signal.value = signal.peek() instanceof Map ? new Map(kept[key]) : kept[key];
  return effect(() =>
    keepDraft(
      name,
      Object.fromEntries(each.map(([key, { value }]) => [key, value instanceof Map ? [...value] : value])),
    ),
  );
}
