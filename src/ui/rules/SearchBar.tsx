import magnifier from 'icon:magnifying-glass';
import { useEffect, useRef } from 'preact/hooks';
import { Choices } from '../common/controls/Choices';
import { Glyph } from '../common/Icon';
import type { Mark } from './content/section';
import type { PlaceProps } from './place';

const LISTS: { value: Mark | undefined; name: string; hint?: string }[] = [
  { value: undefined, name: 'All' },
  { value: 'Ruling', name: 'Rulings', hint: 'Where this game settles what the original leaves open.' },
  { value: 'House rule', name: 'House rules', hint: 'The switches in the battle set-up.' },
];

/** `onRead` moves on to what was found. */
export function SearchBar({ place, onGo, onRead }: PlaceProps & { onRead(): void }) {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function reachBox(event: KeyboardEvent) {
      if (event.key !== '/' || event.target === box.current) return;
      event.preventDefault();
      box.current?.focus();
      box.current?.select();
    }
    addEventListener('keydown', reachBox);
    return () => removeEventListener('keydown', reachBox);
  }, []);

  function handleKey(event: KeyboardEvent) {
    if (event.key === 'Enter' || event.key === 'ArrowDown') onRead();
    else if (event.key === 'Escape' && place.query) onGo({ ...place, query: '' });
    else return;
    event.preventDefault();
  }
  return (
    <search>
      <label>
        <Glyph body={magnifier} />
        <input
          ref={box}
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          maxLength={100}
          autoComplete="off"
          autoCapitalize="off"
          spellcheck={false}
          value={place.query}
          onInput={({ currentTarget }) => onGo({ ...place, query: currentTarget.value })}
          onKeyDown={handleKey}
        />
        {!place.query && <kbd>/</kbd>}
      </label>
      <Choices label="Show" options={LISTS} value={place.only} onChange={(only) => onGo({ ...place, only })} />
    </search>
  );
}
