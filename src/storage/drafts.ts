// What is half done and belongs to one tab. It outlasts a reload, or where storage is refused, lasts until one.
const PREFIX = 'hive-ulysses-drafts-';

const refused = new Map<string, string>();

/** Unchecked, and undefined if there is none. */
export function draftOf(name: string): unknown {
  try {
    const text = refused.get(name) ?? sessionStorage.getItem(PREFIX + name);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** With no value, it is forgotten. */
export function keepDraft(name: string, value?: unknown) {
  const text = JSON.stringify(value) ?? '';
  try {
    // An older draft must not come back in place of one that does not fit.
    sessionStorage.removeItem(PREFIX + name);
    if (text) sessionStorage.setItem(PREFIX + name, text);
    refused.delete(name);
  } catch {
    refused.set(name, text);
  }
}
