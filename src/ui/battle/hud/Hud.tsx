import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { HUMAN } from '../../../battle/setup';
import { ResultDialog } from '../../result/ResultDialog';
import { useBridge } from '../context';
import { OddsPanel } from '../panels/OddsPanel';
import { OverwatchPrompt } from '../panels/OverwatchPrompt';
import { LessonPanel } from '../tutor/LessonPanel';
import { ActionBar } from './ActionBar';
import { BoardLabels } from './BoardLabels';
import { DiceTray } from './DiceTray';
import { FighterCard } from './FighterCard';
import { GoalPanel } from './GoalPanel';
import { InitiativeStrip } from './InitiativeStrip';
import { LogPanel } from './LogPanel';
import { Menu } from './Menu';
import { DeploymentBar, Refusal, WaitingBar } from './StatusBars';
import { TargetRow } from './TargetRow';
import { ViewControls } from './ViewControls';

/** A clicked button would otherwise keep the focus, and take Space and Tab for itself. */
function leaveFocus(event: MouseEvent) {
  if (
    event.target instanceof Element &&
    event.target.closest('button, [data-hint]') &&
    !event.target.closest('dialog, .log ol')
  )
    event.preventDefault();
}

/** The part of the board that no panel covers, which the camera is told of. */
function Window() {
  const bridge = useBridge();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const tell = () => {
      bridge.window.value = element.getBoundingClientRect();
    };
    const observer = new ResizeObserver(tell);
    observer.observe(element);
    tell();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="window" ref={ref}>
      <DiceTray />
      <Refusal />
    </div>
  );
}

function Controls() {
  const { session, helm } = useBridge();
  const [resultOpen, setResultOpen] = useState(true);
  const { result, deploying } = session.world.value;
  const { question } = session.news.value;
  const busy = session.busy.value;
  if (result && !busy) {
    return (
      <>
        {resultOpen && <ResultDialog session={session} result={result} onClose={() => setResultOpen(false)} />}
        <button type="button" class="button primary" onClick={() => setResultOpen(true)}>
          Show the result
        </button>
      </>
    );
  }
  if (deploying !== null) return <DeploymentBar side={deploying} />;
  if (question?.kind === 'overwatch' && !busy && session.controller === HUMAN)
    return <OverwatchPrompt question={question} />;
  if (!helm.prospects.value && busy !== 'person') return <WaitingBar />;
  return (
    <>
      <TargetRow />
      <ActionBar />
    </>
  );
}

export function Hud() {
  const { session, skipping } = useBridge();
  return (
    <div
      class="hud"
      aria-busy={Boolean(session.busy.value) || skipping.justEnded.value}
      onMouseDownCapture={leaveFocus}
    >
      <BoardLabels />
      <div class="column left">
        <GoalPanel />
        <ViewControls />
        <LessonPanel />
        <FighterCard />
      </div>
      <div class="column middle">
        <InitiativeStrip />
        <Window />
      </div>
      <div class="dock">
        <Controls />
      </div>
      <div class="column right">
        <LogPanel />
        <OddsPanel />
      </div>
      <Menu />
    </div>
  );
}
