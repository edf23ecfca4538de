import { useEffect, useRef } from 'preact/hooks';
import { BookEmblem } from '../common/books/BookEmblem';
import { idOf, type Section } from './content/section';
import { isBattle, type Part } from './parts';

const labelOf = (part: Part) => (isBattle(part) ? `‹ ${part.name}` : `${part.name} ›`);

interface ContentsProps {
  sections: Section[];
  /** The other parts of the rules. */
  parts: Part[];
  current?: string;
  onOpen(id: string): void;
  onTurn(part: Part): void;
}

/** The styles show the list where there is room for it, and the drop-down elsewhere. */
export function Contents({ sections, parts, current, onOpen, onTurn }: ContentsProps) {
  const chapters = sections.filter(({ within }) => !within).map(({ title }) => ({ id: idOf(title), title }));
  function choose(value: string) {
    const part = parts.find(({ name }) => name === value);
    if (part) onTurn(part);
    else onOpen(value);
  }
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return (
    <nav ref={list} aria-label="Contents">
      {parts.map((part, place) => (
        // By its place, so that the keyboard keeps its own as the part turns.
        <button type="button" key={place} class="other-part" data-book={part.book} onClick={() => onTurn(part)}>
          {part.book && <BookEmblem id={part.book} />} {labelOf(part)}
        </button>
      ))}
      {chapters.map(({ id, title }) => (
        <button type="button" key={id} aria-current={id === current} onClick={() => onOpen(id)}>
          {title}
        </button>
      ))}
      <select aria-label="Section" value={current ?? ''} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        <option value="" hidden>
          Contents
        </option>
        {parts.map((part) => (
          <option key={part.name} value={part.name}>
            {labelOf(part)}
          </option>
        ))}
        {chapters.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </nav>
  );
}
