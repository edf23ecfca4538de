import { useEffect, useRef } from 'preact/hooks';
import { idOf } from './content/section';
import { SECTIONS } from './content/sections';

const CHAPTERS = SECTIONS.filter(({ within }) => !within).map(({ title }) => ({ id: idOf(title), title }));

/** The styles show the list where there is room for it, and the drop-down elsewhere. */
export function Contents({ current, onOpen }: { current?: string; onOpen(id: string): void }) {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return (
    <nav ref={list} aria-label="Contents">
      {CHAPTERS.map(({ id, title }) => (
        <button type="button" key={id} aria-current={id === current} onClick={() => onOpen(id)}>
          {title}
        </button>
      ))}
      <select aria-label="Section" value={current ?? ''} onChange={({ currentTarget }) => onOpen(currentTarget.value)}>
        <option value="" hidden>
          Contents
        </option>
        {CHAPTERS.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </nav>
  );
}
