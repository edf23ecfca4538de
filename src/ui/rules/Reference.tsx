import './passages.css';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../content/words';
import { Contents } from './Contents';
import { idOf } from './content/section';
import type { PlaceProps } from './place';
import { TermsContext } from './Rich';
import { SearchBar } from './SearchBar';
import { SectionView } from './SectionView';
import type { LookUp } from './search/searchOver';

const SUGGESTIONS = {
  battle: ['cover', 'overwatch', 'charge', 'morale'],
  campaign: ['injury', 'ransom', 'territory', 'jail'],
};

export function Reference({ place, onGo, lookUp }: PlaceProps & { lookUp: LookUp }) {
  const { campaign, section, only } = place;
  // One letter is not yet a search.
  const query = place.query.trim().replace(/^.$/u, '');
  const searching = Boolean(query || only);
  const { sections, terms } = useMemo(() => lookUp(query, only), [lookUp, query, only]);
  const turn = () => onGo({ campaign: !campaign, query: place.query, only });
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
  function open(id: string) {
    onGo({ campaign, section: id, query: '' });
    // The reader may have scrolled away from the section that they are still at.
    scrollTo(id);
  }
  function openResult(id: string) {
    open(id);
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
        <SectionView key={idOf(found.title)} section={found} onOpen={searching ? openResult : undefined} />
      )),
    [sections, campaign],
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
        campaign={campaign}
        onTurn={turn}
        current={searching ? undefined : reading}
        onOpen={open}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <article ref={article} tabIndex={0} aria-label="The rules" onScroll={noteReading}>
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
          <p class="elsewhere">
            <button type="button" class="button" onClick={turn}>
              Search the {campaign ? 'battle' : 'campaign'} rules instead
            </button>
          </p>
        )}
      </article>
    </div>
  );
}
