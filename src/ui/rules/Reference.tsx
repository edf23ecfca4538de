import './passages.css';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { findNamed } from '../../content/names';
import { counted } from '../../content/words';
import { BATTLE_BOOKS } from '../../ruleset/books/library';
import { BookEmblem } from '../common/books/BookEmblem';
import { Contents } from './Contents';
import { idOf } from './content/section';
import { otherParts, type Part } from './parts';
import type { PlaceProps } from './place';
import { TermsContext } from './Rich';
import { SearchBar } from './SearchBar';
import { SectionView } from './SectionView';
import type { LookUp } from './search/searchOver';

const SUGGESTIONS = {
  battle: ['cover', 'overwatch', 'charge', 'morale'],
  campaign: ['injury', 'ransom', 'territory', 'jail'],
};

function BookHeading({ id }: { id: string }) {
  const { name, blurb } = findNamed(BATTLE_BOOKS, 'book', id);
  return (
    <div class="book-heading" data-book={id}>
      <BookEmblem id={id} />
      <b class="display">{name}</b>
      <p>An optional book. {blurb}</p>
    </div>
  );
}

export function Reference({ place, onGo, books, lookUp }: PlaceProps & { lookUp: LookUp }) {
  const { campaign, book, section, only } = place;
  // One letter is not yet a search.
  const query = place.query.trim().replace(/^.$/u, '');
  const searching = Boolean(query || only);
  const { sections, terms } = useMemo(() => lookUp(query, only), [lookUp, query, only]);
  const parts = otherParts(place, books);
  const turn = (part: Part) => onGo({ campaign: part.campaign, book: part.book, query: place.query, only });
  const article = useRef<HTMLElement>(null);
  const [reading, setReading] = useState<string>();
  const shown = () => [...(article.current?.querySelectorAll<HTMLElement>('[data-section]') ?? [])];

  function scrollTo(id?: string) {
    article.current?.scrollTo(0, shown().find(({ dataset }) => dataset.section === id)?.offsetTop ?? 0);
  }
  function noteReading() {
    const { scrollTop, clientHeight } = article.current as HTMLElement;
    setReading(shown().findLast(({ offsetTop }) => offsetTop <= scrollTop + clientHeight / 8)?.dataset.chapter);
  }
  function open(id: string, from = book) {
    onGo({ campaign, book: from, section: id, query: '' });
    // The reader may have scrolled away from the section that they are still at.
    scrollTo(id);
  }
  function openResult(id: string, from?: string) {
    open(id, from);
    article.current?.focus();
  }
  useLayoutEffect(() => {
    scrollTo(searching ? undefined : section);
    noteReading();
  }, [lookUp, section, query, only]);

  // Scrolling draws this component again, and the text is long.
  const text = useMemo(
    () =>
      sections.map((found) => (
        <SectionView
          key={`${found.book} ${idOf(found.title)}`}
          section={found}
          onOpen={searching ? openResult : undefined}
        />
      )),
    [sections, campaign, book],
  );
  const count = sections.flatMap(({ passages }) => passages).length;
  return (
    <div class="reference">
      <SearchBar
        place={place}
        onGo={onGo}
        onRead={() => (article.current?.querySelector('button') ?? article.current)?.focus()}
      />
      <Contents
        sections={lookUp('').sections}
        parts={parts}
        onTurn={turn}
        current={searching ? undefined : reading}
        onOpen={open}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <article ref={article} tabIndex={0} aria-label="The rules" onScroll={noteReading}>
        {book && !searching && <BookHeading id={book} />}
        <p class="tally display" role="status">
          {searching &&
            (count
              ? `${counted(count, only?.toLowerCase() ?? 'passage')} in ${counted(sections.length, 'section')}`
              : `No ${only?.toLowerCase() ?? 'rule'} matches “${query}”`)}
        </p>
        {!count && (
          <div class="nothing">
            <p>Try another word{only && ', look among all the rules'}, or one of these:</p>
            <div class="button-row">
              {SUGGESTIONS[campaign ? 'campaign' : 'battle'].map((word) => (
                <button type="button" class="button" key={word} onClick={() => onGo({ campaign, query: word })}>
                  {word}
                </button>
              ))}
            </div>
          </div>
        )}
        <TermsContext.Provider value={terms}>{text}</TermsContext.Provider>
        {query && (
          <p class="elsewhere button-row">
            {parts.map((part, place) => (
              <button type="button" key={place} class="button" onClick={() => turn(part)}>
                Search {part.book ? part.name : `the ${part.name.toLowerCase()}`} instead
              </button>
            ))}
          </p>
        )}
      </article>
    </div>
  );
}
