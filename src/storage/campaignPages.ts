// A campaign's history only grows, so it is stored in pages, and a save writes only those that have changed. A state
// then needs only the length of each list, which is also what makes an earlier week cheap to keep.
import type { Campaign } from '../campaign/state/campaign';

export const LISTS = ['journal', 'ledger', 'aftermaths'] as const;
export const PAGE = 200;

export const stateOf = (campaign: Campaign) => ({
  ...campaign,
  ...Object.fromEntries(LISTS.map((list) => [list, campaign[list].length])),
});

/** Every page from the first that differs from what is `stored`. Entries are never edited, so identity tells. */
export function changedPages(items: readonly unknown[], stored: readonly unknown[]) {
  const differs = items.findIndex((item, place) => item !== stored[place]);
  if (differs < 0) return [];
  const first = Math.floor(differs / PAGE);
  return Array.from({ length: Math.ceil(items.length / PAGE) - first }, (_, further) => {
    const number = first + further;
    return { number, page: items.slice(number * PAGE, (number + 1) * PAGE) };
  });
}

/** Unchecked. Pages may run on past the state's end, after an undo or for an earlier week. */
export function joined(state: unknown, pages: readonly unknown[][][]): unknown {
  const lengths = Object(state);
  return {
    ...lengths,
    ...Object.fromEntries(LISTS.map((list, place) => [list, pages[place].flat().slice(0, lengths[list])])),
  };
}
