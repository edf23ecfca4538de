import { useEffect, useRef } from 'preact/hooks';
import { idOf, type Section } from './content/section';

/** No section has this id. */
const OTHER_PART = '*';

interface ContentsProps {
  sections: Section[];
  campaign?: boolean;
  current?: string;
  onOpen(id: string): void;
  /** To the other part of the rules. */
  onTurn(): void;
}

/** The styles show the list where there is room for it, and the drop-down elsewhere. */
export function Contents({ sections, campaign, current, onOpen, onTurn }: ContentsProps) {
  const chapters = sections.filter(({ within }) => !within).map(({ title }) => ({ id: idOf(title), title }));
  const other = campaign ? '‹ Battle rules' : 'Campaign rules ›';
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return (
    <nav ref={list} aria-label="Contents">
      <button type="button" class="other-part" onClick={onTurn}>
        {other}
      </button>
      {chapters.map(({ id, title }) => (
        <button type="button" key={id} aria-current={id === current} onClick={() => onOpen(id)}>
          {title}
        </button>
      ))}
      <select
        aria-label="Section"
        value={current ?? ''}
        onChange={({ currentTarget }) => (currentTarget.value === OTHER_PART ? onTurn() : onOpen(currentTarget.value))}
      >
        <option value="" hidden>
          Contents
        </option>
        <option value={OTHER_PART}>{other}</option>
        {chapters.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </nav>
  );
}
