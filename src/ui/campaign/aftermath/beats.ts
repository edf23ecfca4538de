import type { Entry } from '../../../campaign/state/history';
import { chosenIn, effectIn, OPENINGS } from '../../../campaign/stockLines';

/** A choice needs no line of its own if the next one shows what was chosen. */
function isEchoed({ text }: Entry, next: Entry | undefined) {
  const chosen = chosenIn(text);
  return chosen && [next?.text, next?.roll?.label, next?.roll?.row].some((said) => said?.includes(chosen));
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
    if (!ruling && (text.startsWith(OPENINGS.promotion(name)) || isEchoed(entry, entries[place + 1]))) continue;
    const isGain = [OPENINGS.gain, OPENINGS.lesson].some((opening) => text.startsWith(opening(name)));
    const effect = open?.roll?.die === 'D100' && effectIn(text);
    if (open && !roll && isGain && open.roll?.label === 'Advance') beats.splice(-1, 1, { ...open, text, tone });
    else if (open && !roll && effect) beats.splice(-1, 1, { ...open, text: `${open.text} ${effect}` });
    else beats.push(entry);
    open = roll && entry;
  }
  return beats;
}
