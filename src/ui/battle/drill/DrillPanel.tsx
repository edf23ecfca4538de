import './drill.css';
import { useEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../../board/terrain';
import { routesAhead } from '../../../drills/attempt';
import { orderFor } from '../../../drills/drill';
import { goalText } from '../../../drills/goals';
import { Icon } from '../../common/Icon';
import { useBridge } from '../context';
import { Rings } from '../tutor/Markers';
import { NextButton } from '../tutor/NextButton';
import { Stressed } from '../tutor/Stressed';
import { preview } from './preview';
import type { Trainer } from './Trainer';
import { useWholePosition } from './useWholePosition';

/** The odds of a watch suppose that somebody walks into it. Here the enemy's way is known, so a vain one is pointed out. */
function VainWatch({ route }: { route: readonly Cell[] }) {
  const { helm } = useBridge();
  if (helm.intent.value.action !== 'watch' || !route.length) return null;
  const zone = helm.guidance.value.overlay.areas.find(({ kind }) => kind === 'watch');
  if (route.some((cell) => zone?.cells.includes(cell))) return null;
  return (
    <p class="bad" role="alert">
      No red mark is in a blue cell, so a watch from here would never fire.
    </p>
  );
}

export function DrillPanel({ trainer }: { trainer: Trainer }) {
  const bridge = useBridge();
  const { session } = bridge;
  const { course, showing, entry } = trainer;
  const drill = entry.value;
  const step = trainer.step.value;
  const idle = !session.busy.value;
  const route = idle ? routesAhead(drill, session.world.value) : [];
  useWholePosition(drill, route);
  useEffect(() => step && preview(bridge, orderFor(session.world.value, step)), [step, session.world.value]);
  // A step's words stay up while it is played.
  const latest = useRef(step);
  latest.current = step ?? latest.current;
  const words = (showing && latest.current?.why) || drill.brief;
  return (
    <>
      <section class="panel lesson drill" aria-label="Drill">
        <header>
          <h2 class="clipped">{drill.name}</h2>
          <small>{showing ? 'Solution' : `${drill.number} of ${course.length}`}</small>
        </header>
        <p class="words" aria-live="polite">
          <Stressed text={words} />
        </p>
        <ul aria-label="Goals">
          {drill.goals.map(goalText).map((text) => (
            <li key={text}>
              <Icon name="goal" />
              <p>
                <Stressed text={text} />
              </p>
            </li>
          ))}
        </ul>
        <VainWatch route={route} />
        <footer>
          <button type="button" class="button" disabled={!idle} onClick={trainer.tryAgain}>
            Try again
          </button>
          {step ? (
            <NextButton onNext={trainer.takeStep} />
          ) : (
            <button type="button" class="button" disabled={!idle} onClick={trainer.showSolution}>
              Show me
            </button>
          )}
        </footer>
      </section>
      {idle && <Rings cells={route} kind="on-route" />}
    </>
  );
}
