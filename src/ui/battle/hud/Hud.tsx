import { useState } from 'preact/hooks';
import { HUMAN } from '../../../battle/setup';
import { ResultDialog } from '../../result/ResultDialog';
import { useBridge } from '../context';
import { leaveFocus } from '../input/leaveFocus';
import { OddsPanel } from '../panels/OddsPanel';
import { OverwatchPrompt } from '../panels/OverwatchPrompt';
import { LessonPanel } from '../tutor/LessonPanel';
import { ActionBar } from './ActionBar';
import { GoalPanel } from './GoalPanel';
import { LogPanel } from './LogPanel';
import { LiveCard, LiveLabels, LiveStrip, LiveTools } from './liveParts';
import { Menu } from './Menu';
import { DeploymentBar, Refusal, WaitingBar } from './StatusBars';
import { TargetRow } from './TargetRow';
import { Window } from './Window';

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
      <LiveLabels />
      <div class="column left">
        <GoalPanel />
        <LiveTools />
        <LessonPanel />
        <LiveCard />
      </div>
      <div class="column middle">
        <LiveStrip />
        <Window>
          <Refusal />
        </Window>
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
