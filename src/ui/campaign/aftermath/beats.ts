import type { Entry } from '../../../campaign/state/history';

/** A choice needs no line of its own if the next one shows what was chosen. */
function isEchoed({ text }: Entry, next: Entry | undefined) {
  const [, chosen] = text.match(/Chosen: (?:Keep it: )?(.*)\.$/) ?? [];
  return Boolean(chosen) && [next?.text, next?.roll?.label, next?.roll?.row].some((said) => said?.includes(chosen));
}

/**
 * A fighter's journal entries, shortened for its card: the rank is on the bar already, and an advance or an injury
 * shares one line with what came of it.
 */
export function beatsOf(entries: readonly Entry[], name: string) {
  const beats: Entry[] = [];
  let open: Entry | undefined;
  for (const [place, entry] of entries.entries()) {
    const { text, roll, tone, ruling } = entry;
    if (!ruling && (text.startsWith(`${name} rises to `) || isEchoed(entry, entries[place + 1]))) continue;
    const isGain = [' gains ', ' learns '].some((verb) => text.startsWith(name + verb));
    const isEffect = /^[\p{L} ]+: /u.test(text) && open?.roll?.die === 'D100';
    if (open && !roll && isGain && open.roll?.label === 'Advance') beats.splice(-1, 1, { ...open, text, tone });
    else if (open && !roll && isEffect)
      beats.splice(-1, 1, { ...open, text: `${open.text} ${text.replace(/^.*?: /, '')}` });
    else beats.push(entry);
    open = roll && entry;
  }
  return beats;
}
