import { useState } from 'preact/hooks';
import { useCampaign } from '../context';

const drafts = new Map<string, unknown>();

/** What is half written outlasts a closed dialog, or a look at another tab. Setting undefined starts it again. */
export function useDraft<Value>(name: string, blank: () => Value) {
  const key = `${useCampaign().seat.id} ${name}`;
  const [value, setValue] = useState(() => (drafts.get(key) as Value | undefined) ?? blank());
  function change(next: Value | undefined) {
    drafts.set(key, next);
    setValue(next ?? blank());
  }
  return [value, change] as const;
}
