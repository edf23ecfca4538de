import { effect, type Signal } from '@preact/signals';
import type { Desk } from './Desk';

/** Keeps what is typed and not yet sent through a reload, for as long as the tab is open. It gives a way to stop. */
export function keepDrafts(battle: string, { narration, narrationFor, rollsFor, sheet, clerk }: Desk) {
  const key = `hive-ulysses-drafts-${battle}`;
  const drafts: Record<string, Signal<unknown>> = { narration, narrationFor, rollsFor, sheet, dice: clerk.diceInHand };
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    for (const [name, draft] of Object.entries(drafts)) draft.value = kept[name] ?? draft.value;
  } catch {
    // With storage denied, drafts last until the battle is left.
  }
  return effect(() => {
    const text = JSON.stringify(drafts);
    try {
      sessionStorage.setItem(key, text);
    } catch {
      // As above.
    }
  });
}
