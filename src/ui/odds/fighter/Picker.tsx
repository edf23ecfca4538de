import './picker.css';
import type { ComponentChild } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { nameKey } from '../../../content/names';
import { Choices } from '../../common/controls/Choices';
import { SearchBox } from '../../common/controls/SearchBox';
import { inputKind } from '../../common/inputKind';
import { Overlay } from '../../common/Overlay';
import { matches } from '../../gangs/bench/aisles';

/** More would take long to paint, and nobody reads so far. */
const MOST_FOUND = 60;

export interface Pick {
  name: string;
  text: string;
  picture?: ComponentChild;
  take(): void;
}

export interface Offer {
  title: string;
  shelves: { name: string; picks: Pick[] }[];
}

function found({ shelves }: Offer, typed: string) {
  const all = shelves.flatMap(({ picks }) => picks);
  const named = all.filter(({ name }) => matches(nameKey(name), typed));
  const exact = named.filter(({ name }) => nameKey(name) === nameKey(typed));
  return [...new Set([...exact, ...named, ...all.filter(({ name, text }) => matches(nameKey(name + text), typed))])];
}

/** One thing from many, by shelf or by search. */
export function Picker({ offer, onClose }: { offer: Offer; onClose(): void }) {
  const { title, shelves } = offer;
  const [typed, setTyped] = useState('');
  const [shelf, setShelf] = useState(0);
  const searching = Boolean(typed.trim());
  const picks = searching ? found(offer, typed) : shelves[shelf].picks;
  const shown = searching ? picks.slice(0, MOST_FOUND) : picks;
  const form = useRef<HTMLFormElement>(null);
  // A phone's keyboard would cover the shelves.
  useEffect(() => void (inputKind.value !== 'touch' && form.current?.querySelector('input')?.focus()), []);
  function choose({ take }: Pick) {
    take();
    onClose();
  }
  return (
    <Overlay class="picker" title={title} onClose={onClose}>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (searching && picks.length) choose(picks[0]);
        }}
      >
        <SearchBox label="Search" value={typed} onChange={setTyped} />
      </form>
      {shelves.length > 1 && (
        <Choices
          label="Shelf"
          options={shelves.map(({ name }, value) => ({ name, value }))}
          value={searching ? -1 : shelf}
          onChange={(place) => {
            setShelf(place);
            setTyped('');
          }}
        />
      )}
      <div class="picks">
        {shown.map((pick, place) => (
          <button type="button" key={`${place} ${pick.name}`} onClick={() => choose(pick)}>
            {pick.picture}
            <span>
              <b>{pick.name}</b> <span>{pick.text}</span>
            </span>
          </button>
        ))}
        {!picks.length && <p class="note">Nothing here goes by that name.</p>}
        {picks.length > shown.length && (
          <p class="note">Type more to narrow the other {picks.length - shown.length}.</p>
        )}
      </div>
    </Overlay>
  );
}
