import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogLine, Phrase } from '../../../present/log/logLine';
import { hint } from '../../common/hint';
import { Icon } from '../../common/Icon';
import { teamStyle } from '../../common/SideMark';
import { useBridge } from '../context';
import { toggle } from '../viewActions';
import { Name } from './bits';

function Words({ phrase }: { phrase: Phrase }) {
  const { sides } = useBridge().session.setup;
  if (typeof phrase === 'string') return phrase;
  if ('fighter' in phrase) return <Name of={phrase.fighter} />;
  return (
    <em class="name" style={teamStyle(sides[phrase.side].livery)}>
      {sides[phrase.side].name}
    </em>
  );
}

/** Preact skips an element that it has seen before, so a long log costs nothing to extend. */
const drawn = new WeakMap<LogLine, VNode>();

function lineOf(line: LogLine, place: number) {
  const { kind, words, dice = [], lucky, outcome, detail } = line;
  const element = drawn.get(line) ?? (
    <li key={place} class={kind} {...hint(detail)}>
      <span>
        {words.map((phrase, index) => (
          <Words key={index} phrase={phrase} />
        ))}
      </span>
      {dice.map(({ face, sides }, index) => (
        <b key={index} class={`die ${lucky ? 'lucky' : ''} d${sides}`}>
          {face}
        </b>
      ))}
      {outcome && <u class={`display ${outcome.tone}`}>{outcome.text}</u>}
      {detail && <p>{detail}</p>}
    </li>
  );
  drawn.set(line, element);
  return element;
}

export function LogPanel() {
  const { session, logOpen } = useBridge();
  const lines = session.log.value;
  const list = useRef<HTMLOListElement>(null);
  const showLatest = () => list.current?.scrollTo({ top: list.current.scrollHeight });
  useLayoutEffect(showLatest, [lines, logOpen.value]);
  // The odds panel squeezes the log as it grows. Someone reading the whole log keeps their place.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => logOpen.value || showLatest());
    observer.observe(list.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return (
    <section class={`panel log ${logOpen.value ? 'open' : ''}`} aria-label="Log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol ref={list} tabIndex={0}>
        {lines.map(lineOf)}
      </ol>
      <button type="button" aria-expanded={logOpen.value} onClick={() => toggle(logOpen)}>
        <Icon name="log" /> {logOpen.value ? 'Put the log away' : 'Whole log, with modifiers'} <kbd>L</kbd>
      </button>
    </section>
  );
}
