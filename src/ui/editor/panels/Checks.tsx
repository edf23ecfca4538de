import tick from 'icon:check-mark';
import { useEffect, useState } from 'preact/hooks';
import { centreOf } from '../../../art/projection';
import type { Fault } from '../../../board/level';
import type { LevelFile } from '../../../content/level';
import { counted } from '../../../content/words';
import { type Employee, employ } from '../../../match/workers/employ';
import { Glyph, Icon } from '../../common/Icon';
import { useBench } from '../context';
import type { Inspect } from '../model/findings.worker';
import FindingsWorker from '../model/findings.worker?worker';

const MOST_LISTED = 20;
const PAUSE_MS = 250;

/** Undefined while they are being worked out. A large map takes long, so an edit stops the search and starts anew. */
function useFindings(file: LevelFile | undefined) {
  const [found, setFound] = useState<{ ground: string; findings: Fault[] }>();
  const ground = file ? JSON.stringify({ ...file, name: '', blurb: '', theme: '' }) : '';
  useEffect(() => {
    if (!file) return;
    let checker: Employee<Inspect> | undefined;
    const pause = setTimeout(async () => {
      checker = employ<Inspect>({ name: 'The map checker', start: () => new FindingsWorker() });
      const findings = await checker
        .ask<Fault[]>((inspect) => inspect(file))
        .catch(({ message }) => [{ reason: `${message} The next change tries again.`, cells: [] }]);
      setFound({ ground, findings });
      checker.dismiss();
    }, PAUSE_MS);
    return () => {
      clearTimeout(pause);
      checker?.dismiss();
    };
  }, [ground]);
  return found?.ground === ground ? found.findings : undefined;
}

export function Checks() {
  const { drawing, hand, camera } = useBench();
  const [{ terrain, marks }, faults] = [drawing.sketch.value, drawing.faults.value];
  const findings = useFindings(faults.length ? undefined : drawing.file.value);
  const listed = faults.length ? faults : (findings ?? []);
  useEffect(() => {
    hand.spotlight.value = undefined;
  }, [terrain, marks]);
  function pointOut(fault: Fault) {
    hand.spotlight.value = hand.spotlight.value === fault ? undefined : fault;
    if (!fault.cells.length) return;
    const { x, y, storey } = centreOf(terrain, fault.cells[0]);
    hand.goToStorey(storey);
    hand.pointAt(Math.floor(x), Math.floor(y));
    camera.reveal({ x, y }, storey);
  }
  const [tone, verdict] = faults.length
    ? ['bad', `${counted(faults.length, 'fault')} to mend before play`]
    : findings?.length
      ? ['wary', `Playable, with ${counted(findings.length, 'warning')}`]
      : ['good', findings ? 'Connected and fair' : 'Playable; checking…'];
  return (
    <section class={`panel map-checks is-${tone}`} aria-label="Checks">
      <h2 aria-live="polite">
        {tone === 'good' ? <Glyph body={tick} /> : <Icon name="warning" />} {verdict}
      </h2>
      {listed.length > 0 ? (
        <ul>
          {listed.slice(0, MOST_LISTED).map((fault) => (
            <li key={fault.reason}>
              <button type="button" aria-pressed={hand.spotlight.value === fault} onClick={() => pointOut(fault)}>
                <Icon name="locate" /> {fault.reason}
              </button>
            </li>
          ))}
          {listed.length > MOST_LISTED && <li class="note">And {listed.length - MOST_LISTED} more.</li>}
        </ul>
      ) : (
        <p class="note">
          Every change is checked: that all ground can be reached, and that no zone has a shorter walk, more cover,
          higher ground or a clear shot at another.
        </p>
      )}
    </section>
  );
}
