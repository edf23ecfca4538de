// The battle in words, for screen readers. It stands outside the HUD, whose busy state would hold it back.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LoggedLine } from '../../../present/log/battleLog';
import { remember } from '../../../present/remember';
import { spokenGuidance, spokenLine } from '../../../present/spoken';
import { useBridge } from '../context';

const LINES_KEPT = 40;

function Happenings() {
  const { session } = useBridge();
  const lines = session.log.value;
  // What happened before the page opened is not news.
  const earlier = useMemo(() => lines.length, []);
  const spoken = useMemo(() => new WeakMap<LoggedLine, VNode>(), []);
  const first = Math.max(Math.min(earlier, lines.length), lines.length - LINES_KEPT);
  return (
    <div role="log" aria-label="Battle">
      {lines
        .slice(first)
        .map((line, place) =>
          remember(spoken, line, () => <p key={first + place}>{spokenLine(session.roll, line)}</p>),
        )}
    </div>
  );
}

function Preview() {
  const { session, helm } = useBridge();
  return (
    <p role="status">
      {!session.busy.value && spokenGuidance(session.world.value, session.news.value.question, helm.guidance.value)}
    </p>
  );
}

export const Announcer = () => (
  <div class="unseen">
    <Happenings />
    <Preview />
  </div>
);
