import './lesson.css';
import './pointing.css';
import { createPortal } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LESSONS, textOf } from '../../../tutorial/step';
import { inputKind } from '../../common/inputKind';
import { changeSettings } from '../../settings';
import { useBridge } from '../context';
import { Farewell } from './Farewell';
import { KNACKS } from './knacks';
import { Markers } from './Markers';
import { NextButton } from './NextButton';
import { type Page, presentPage } from './presentPage';
import { SkipDialog } from './SkipDialog';
import { Stressed } from './Stressed';
import type { Tutor } from './Tutor';

function Lesson({ tutor }: { tutor: Tutor }) {
  const bridge = useBridge();
  const [skipping, setSkipping] = useState(false);
  const shown = useRef<Page & { text: string }>(undefined);
  const page = presentPage(bridge, tutor);
  if (page) shown.current = { ...page, text: textOf(page.card, bridge.session.table.value) };
  const finished = Boolean(page && !page.step);
  useEffect(() => {
    if (finished) changeSettings({ taught: true });
  }, [finished]);
  const { result } = bridge.session.world.value;
  if (result && !bridge.session.busy.value) return <Farewell result={result} />;
  if (!shown.current) return null;

  const { step, card, text } = shown.current;
  const awaits = page?.awaits;
  const place = step ? LESSONS.indexOf(step.lesson) : LESSONS.length;
  const title = step?.lesson ?? 'Finish them';
  const progress = step ? `Lesson ${place + 1} of ${LESSONS.length}` : 'Free play';
  const knack = awaits && card.knack ? KNACKS[card.knack][inputKind.value] : '';
  const spoken = `${progress}: ${title}. ${text.replaceAll('*', '')} ${card.knack ? KNACKS[card.knack].keys : ''}`;
  return (
    <>
      <section
        class="panel lesson"
        aria-label="Lesson"
        data-awaits={awaits}
        data-parts={awaits && card.parts?.join(' ')}
      >
        <header>
          <h2>{title}</h2>
          <small>{progress}</small>
          <button type="button" class="skip" aria-label="Skip the lessons" onClick={() => setSkipping(true)}>
            Skip
          </button>
        </header>
        <div class="progress" aria-hidden="true">
          {LESSONS.map((lesson, each) => (
            <i key={lesson} class={each < place ? 'done' : each === place ? 'now' : ''} />
          ))}
        </div>
        <p key={text} class="words">
          <Stressed text={text} />
        </p>
        {knack && <p class="knack">{knack}</p>}
        {awaits === 'reading' && step && <NextButton onNext={() => tutor.turnPage(step)} />}
      </section>
      {awaits && <Markers card={card} />}
      {skipping && <SkipDialog onPlayOn={() => tutor.skip()} onClose={() => setSkipping(false)} />}
      {/* The HUD's busy state would hold back anything said inside it. */}
      {createPortal(
        <p class="unseen" aria-live="polite">
          {spoken}
        </p>,
        document.body,
      )}
    </>
  );
}

export function LessonPanel() {
  const { tutor } = useBridge();
  return tutor && !tutor.skipped.value ? <Lesson tutor={tutor} /> : null;
}
