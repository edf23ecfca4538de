// The battle in words, for screen readers. It stands outside the HUD, whose busy state would hold it back.
import { useMemo } from 'preact/hooks';
import { spokenGuidance, spokenLine } from '../../../present/spoken';
import { useBridge } from '../context';

const LINES_KEPT = 40;

export function Announcer() {
  const { session, helm } = useBridge();
  const lines = session.log.value;
  // What happened before the page opened is not news.
  const earlier = useMemo(() => lines.length, []);
  const first = Math.max(Math.min(earlier, lines.length), lines.length - LINES_KEPT);
  const world = session.world.value;
  return (
    <div class="unseen">
      <div role="log" aria-label="Battle">
        {lines.slice(first).map((line, place) => (
          <p key={first + place}>{spokenLine(world, line)}</p>
        ))}
      </div>
      <p role="status">
        {!session.busy.value && spokenGuidance(world, session.news.value.question, helm.guidance.value)}
      </p>
    </div>
  );
}
