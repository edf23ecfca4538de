import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useAfterLayout } from '../../../common/hooks/useAfterLayout';
import { Icon } from '../../../common/Icon';
import { useGallery } from '../../context';
import { toggle } from '../../viewActions';
import { type LineAction, LogRow, type ShownLine } from './LogRow';

export type { LineAction };

/** How far down the panel a replay's present line is kept. */
const READING_PLACE = 0.7;
const PAGE = 100;
const RECENT = 30;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The lines' buttons are too many for Tab, so the arrows go through them. */
function stepThroughLines(event: KeyboardEvent) {
  const list = event.currentTarget as HTMLElement;
  const buttons = [...list.querySelectorAll<HTMLElement>('button')];
  if (!STEPS[event.key] || !buttons.length) return;
  event.preventDefault();
  const place = buttons.indexOf(event.target as HTMLElement);
  const start = list.querySelector<HTMLElement>('.present button') ?? buttons.at(-1);
  (place < 0 ? start : buttons[place + STEPS[event.key]])?.focus();
}

/** The closed log keeps the recent lines, and up to as many again. Opened, it gains an earlier page each frame until it has all. */
function useFirstShown(count: number, open: boolean) {
  const recent = Math.max(0, Math.floor(count / RECENT) - 1) * RECENT;
  const [reached, setReached] = useState(Number.POSITIVE_INFINITY);
  const first = open ? Math.min(recent, reached) : recent;
  useEffect(() => setReached(open ? Math.max(0, first - PAGE) : Number.POSITIVE_INFINITY), [open, first]);
  return first;
}

interface LogPanelProps {
  action?: LineAction;
  /** A replay shows lines that are yet to come, and says which is the present one. */
  excerpt?: { lines: readonly ShownLine[]; present: number };
}

export function LogPanel({ action, excerpt }: LogPanelProps) {
  const { session, logOpen } = useGallery();
  const lines = excerpt?.lines ?? session.log.value;
  const first = useFirstShown(excerpt ? 0 : lines.length, logOpen.value);
  const list = useRef<HTMLOListElement>(null);
  const latest = useRef(action);
  latest.current = action;
  // Preact skips an element that it has seen before, so a long log costs nothing to extend.
  const drawn = useMemo(() => new WeakMap<ShownLine, VNode<{ tense?: string }>>(), [action?.name]);
  function rowOf(line: ShownLine, place: number) {
    const tense = !excerpt || place < excerpt.present ? undefined : place > excerpt.present ? 'future' : 'present';
    const kept = drawn.get(line);
    if (kept && kept.props.tense === tense) return kept;
    const lasting = action && { ...action, run: () => latest.current?.run(line) };
    const row = <LogRow key={line} line={line} tense={tense} action={lasting} />;
    drawn.set(line, row);
    return row;
  }

  function showLatest() {
    const scroller = list.current as HTMLElement;
    const present = scroller.querySelector<HTMLElement>('.present');
    if (!present) return scroller.scrollTo({ top: scroller.querySelector('.future') ? 0 : scroller.scrollHeight });
    const below = present.offsetTop + present.offsetHeight - scroller.scrollTop;
    // A line that was just clicked stays under the pointer.
    if (scroller.matches(':hover') && below > 0 && below <= scroller.clientHeight) return;
    scroller.scrollBy({ top: below - scroller.clientHeight * READING_PLACE });
  }
  // The odds panel squeezes the log as it grows. Someone reading the whole log keeps their place.
  useAfterLayout(list, (resized) => (resized && logOpen.value) || showLatest(), [
    lines,
    first,
    excerpt?.present,
    logOpen.value,
    action?.name,
  ]);
  return (
    <section class={`panel log ${logOpen.value ? 'open' : ''}`} aria-label="Log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol ref={list} tabIndex={0} onKeyDown={stepThroughLines}>
        {lines.slice(first).map((line, place) => rowOf(line, first + place))}
      </ol>
      <button type="button" aria-expanded={logOpen.value} onClick={() => toggle(logOpen)}>
        <Icon name="log" /> {logOpen.value ? 'Put the log away' : 'Whole log, with modifiers'} <kbd>L</kbd>
      </button>
    </section>
  );
}
