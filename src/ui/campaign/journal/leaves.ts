// Finding the journal's entries, latest first, without reading more of it than is shown.
import { isKnownTo } from '../../../campaign/journal';
import { type Campaign, weekOf } from '../../../campaign/state/campaign';
import type { Entry } from '../../../campaign/state/history';

export const SIEVES = {
  All: () => true,
  Notable: ({ notable }) => notable,
  Fights: ({ fight }) => fight,
  Dice: ({ roll }) => roll,
  Sector: ({ seenBy }) => !seenBy,
  Rulings: ({ ruling }) => ruling,
} satisfies Record<string, (entry: Entry) => unknown>;

export interface Search {
  sieve: keyof typeof SIEVES;
  words: string;
  /** 0 is every week. */
  week: number;
}

const plain = (text: string) => text.toLowerCase().replaceAll('’', "'");

/** Whole days, the latest first, until there are `enough` entries. */
export function leavesOf({ journal }: Campaign, gang: string, { sieve, words, week }: Search, enough: number) {
  const wanted = plain(words).split(/\s+/).filter(Boolean);
  const isSaid = ({ text, roll }: Entry) => {
    const said = plain(`${text} ${roll?.label ?? ''} ${roll?.row ?? ''}`);
    return wanted.every((word) => said.includes(word));
  };
  const days: { day: number; entries: Entry[] }[] = [];
  let count = 0;
  for (const entry of journal.toSorted((a, b) => a.day - b.day).reverse()) {
    if (!isKnownTo(entry, gang) || (week && weekOf(entry) !== week) || !SIEVES[sieve](entry)) continue;
    if (wanted.length && !isSaid(entry)) continue;
    if (days.at(-1)?.day !== entry.day) {
      if (count >= enough) return { days, hasMore: true };
      days.push({ day: entry.day, entries: [] });
    }
    days.at(-1)?.entries.unshift(entry);
    count++;
  }
  return { days, hasMore: false };
}
