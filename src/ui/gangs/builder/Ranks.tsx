import banner from 'icon:flying-flag';
import quill from 'icon:scroll-unfurled';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { playSound } from '../../../audio/sounds';
import { MAX_FIGHTERS } from '../../../content/gang';
import { BooksButton } from '../../common/books/BookBadge';
import { Glyph, Icon } from '../../common/Icon';
import { costOf, verdictOf } from '../model/appraisal';
import { Likeness } from '../parts/Likeness';
import { stepWithArrows } from '../parts/stepWithArrows';
import { Thrones } from '../parts/Thrones';
import { setter, useGang } from './context';

function Rank({ place, atFault }: { place: number; atFault: boolean }) {
  const { editor, gang, livery, market } = useGang();
  const file = gang.fighters[place];
  const chosen = editor.place.value === place;
  function choose() {
    playSound('click');
    editor.place.value = place;
  }
  // A gang of sixty redraws only the row that changed.
  return useMemo(
    () => (
      <li>
        <button type="button" aria-current={chosen} tabIndex={chosen ? 0 : -1} onClick={choose}>
          <Likeness of={file} livery={livery} />
          <b class="clipped">{file.name}</b>
          <small class="clipped">{file.role}</small>
          <span class="marks">
            {file.leader && (
              <span role="img" aria-label="Leader">
                <Icon name="leader" />
              </span>
            )}
            {atFault && (
              <span class="bad" role="img" aria-label="Breaks a rule">
                <Icon name="warning" />
              </span>
            )}
          </span>
          <Thrones amount={costOf(file, market).total} />
        </button>
      </li>
    ),
    [file, livery, chosen, atFault, market],
  );
}

export function Ranks() {
  const { editor, view, gang } = useGang();
  const list = useRef<HTMLUListElement>(null);
  const place = editor.place.value;
  const { faults } = verdictOf(gang);
  const most = view.crew ?? MAX_FIGHTERS;
  const full = gang.fighters.length >= most;
  useLayoutEffect(
    () => list.current?.children[place]?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [place],
  );
  return (
    <nav class="ranks" aria-label="Fighters">
      <ul ref={list} onKeyDown={stepWithArrows}>
        {gang.fighters.map((_, index) => (
          <Rank
            key={index}
            place={index}
            atFault={!gang.allowAnyway && faults.some(({ fighter }) => fighter === index)}
          />
        ))}
      </ul>
      <small class="headcount">
        {place + 1} of {gang.fighters.length}
      </small>
      <button type="button" class="button hire" disabled={full} onClick={setter(view.dialog, 'hire')}>
        {full ? `Full at ${most}` : '+ Hire'}
      </button>
      <button type="button" class="button" disabled={full} onClick={setter(view.dialog, 'paste')}>
        <Glyph body={quill} /> Paste a sheet
      </button>
      {!view.crew && (
        <button type="button" class="button" onClick={setter(view.dialog, 'personality')}>
          <Glyph body={banner} /> Gang personality
        </button>
      )}
      {!view.crew && <BooksButton books={gang.books} onClick={setter(view.dialog, 'books')} />}
    </nav>
  );
}
