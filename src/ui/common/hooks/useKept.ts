import { useState } from 'preact/hooks';
import { draftOf, keepDraft } from '../../../storage/drafts';

/** State that outlasts its component, and a reload. Setting undefined starts it again. */
export function useKept<Value>(name: string, blank: () => Value) {
  const [value, setValue] = useState(() => (draftOf(name) as Value | undefined) ?? blank());
  function change(next: Value | undefined) {
    keepDraft(name, next);
    setValue(next ?? blank());
  }
  return [value, change] as const;
}
