import type { ComponentChildren } from 'preact';
import type { GangFile } from '../../../content/gang';
import { capitalised, counted } from '../../../content/words';
import { NO_SHEET, type Reading } from '../../../gang/sheets/readSheets';
import { Icon } from '../../common/Icon';
import { liveryOf, lookFor } from '../model/recruits';
import type { Pasting } from './Pasting';
import { ReadingCard } from './ReadingCard';

const MOST_SKIPPED_SHOWN = 100;

const EXAMPLE = `Two for the raid, if the GM agrees.

[b]Name:[/b] Sable Okoro
[b]Rank:[/b] Leader
[b]Weapons:[/b] mono sword, laspistol w/ red-dot
[b]Armor:[/b] mesh
[b]Skills:[/b] Step Aside, Hatred (Bloody Fang)
WS 4 / BS 3 / S 3 / T 3 / W 2 / I 4 / A 2 / Ld 8

**Name** - Tock
**Equipment** - 2x autopistols, frag grenade, resperator
| WS | BS | S | T | W | I | A | LD |
|----|----|---|---|---|---|---|----|
| 2  | 3  | 3 | 3 | 1 | 3 | 1 | 6  |
`;

const sentence = (text: string) => `${capitalised(text)}.`;

export interface PreviewProps {
  pasting: Pasting;
  /** The gang that they would join. */
  gang: GangFile;
  /** For the looks that they are given. */
  seed: string;
  /** For a reader of more than sheets: what it says of itself, its example, and what else it shows. */
  more?: {
    welcome: string;
    example: string;
    doubts: number;
    summary: ComponentChildren;
    about(reading: Reading): ComponentChildren;
  };
}

const Welcome = ({ pasting, more }: Pick<PreviewProps, 'pasting' | 'more'>) => (
  <div class="paste-welcome">
    <Icon name="log" />
    <h3>Your fighters appear here</h3>
    <p class="note">
      Paste one character sheet or a whole post, in BBCode, Markdown or plain text. Stats can be in a column, a line or
      a table. Whatever the game does not know is kept as a note.
    </p>
    {more && <p class="note">{more.welcome}</p>}
    <button type="button" class="button" onClick={() => pasting.type(more?.example ?? EXAMPLE)}>
      Try an example
    </button>
  </div>
);

export function Preview({ pasting, gang, seed, more }: PreviewProps) {
  const livery = liveryOf(gang);
  /** The look that it will be given as it joins. */
  const lookOf = (reading: Reading) =>
    lookFor(gang, { seed, place: Math.max(0, pasting.wanted.value.indexOf(reading)) });
  const { readings, skipped, warnings, fault } = pasting.post.value;
  const isBlank = !pasting.text.value.trim();
  const doubts = readings.flatMap((reading) => [...reading.doubts, ...reading.faults]).length + (more?.doubts ?? 0);
  const complaint = fault ?? (isBlank || readings.length ? '' : NO_SHEET);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be reachable by keyboard.
    <section class="paste-preview" aria-label="What was understood" tabIndex={0} style={{ '--team': livery.base }}>
      <p role="status" class={complaint ? 'paste-complaint' : 'display'}>
        {complaint && sentence(complaint)}
        {readings.length > 0 && (
          <>
            {counted(readings.length, 'sheet')} read ·{' '}
            <span class={doubts ? 'doubtful' : 'good'}>
              {doubts ? `${counted(doubts, 'thing')} to check` : 'all understood'}
            </span>
          </>
        )}
      </p>
      {isBlank && <Welcome pasting={pasting} more={more} />}
      {warnings.map((warning) => (
        <p key={warning} class="paste-complaint">
          {warning}
        </p>
      ))}
      {readings.length > 0 && more?.summary}
      {readings.map((reading, place) => (
        <ReadingCard key={place} reading={reading} look={lookOf(reading)} pasting={pasting} livery={livery}>
          {more?.about(reading)}
        </ReadingCard>
      ))}
      {!isBlank && pasting.meanings.value.size > 0 && (
        <ul class="paste-meanings" aria-label="Matches that you chose">
          {Array.from(pasting.meanings.value, ([typed, meant]) => (
            <li key={typed}>
              <span>
                “{typed}” is read as <b>{meant}</b>.
              </span>
              <button type="button" class="button" aria-label={`Undo ${meant}`} onClick={() => pasting.mean(typed)}>
                <Icon name="undo" /> Undo
              </button>
            </li>
          ))}
        </ul>
      )}
      {readings.length > 0 && skipped.length > 0 && (
        <details>
          <summary>{counted(skipped.length, 'line')} taken for talk, and left out</summary>
          {skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ number, text }) => (
            <p key={number + text}>
              <small>Line {number}</small> {text}
            </p>
          ))}
          {skipped.length > MOST_SKIPPED_SHOWN && <p>And {skipped.length - MOST_SKIPPED_SHOWN} more.</p>}
        </details>
      )}
    </section>
  );
}
