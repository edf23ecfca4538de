import './drill.css';
import { useEffect, useRef } from 'preact/hooks';
import { fightersWhere, isOnBoard } from '../../../battle/queries/fighters';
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

/** A position is small, so each try opens with all of it in view. */
function useWholePosition({ entry: { value: drill } }: Trainer) {
  const { session, stage, helm } = useBridge();
  const opening = Boolean(helm.prospects.value) && session.events.length === drill.opening.length;
  useEffect(() => {
    if (!opening) return;
    const { world } = drill.start;
    const present = fightersWhere(world, (id) => isOnBoard(world, id));
    const floors = [...world.prize, ...routesAhead(drill, world), ...present.map((id) => world.position[id])];
    const points = [
      ...floors.map((cell) => stage.view.pointIn(cell)),
      ...present.map((id) => stage.pointOf(id, 'top')),
    ];
    stage.rig.bringIntoView(points, { insist: true });
  }, [opening]);
}

export function DrillPanel({ trainer }: { trainer: Trainer }) {
  const bridge = useBridge();
  const { session } = bridge;
  const { course, showing, entry } = trainer;
  const drill = entry.value;
  const step = trainer.step.value;
  const idle = !session.busy.value;
  useWholePosition(trainer);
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
      {idle && <Rings cells={routesAhead(drill, session.world.value)} kind="on-route" />}
    </>
  );
}
