import { useEffect, useState } from 'preact/hooks';
import { HUMAN } from '../../../battle/setup';
import { useLoaded } from '../../common/hooks/useLoaded';
import { ResultDialog } from '../../result/ResultDialog';
import { HintPanel } from '../coach/HintPanel';
import { useBridge } from '../context';
import { BrushBar, HeldBar } from '../desk/bars';
import type { Desk } from '../desk/Desk';
import { DicePrompt } from '../desk/dice/DicePrompt';
import { DrillPanel } from '../drill/DrillPanel';
import { DrillResult } from '../drill/DrillResult';
import { leaveFocus } from '../input/leaveFocus';
import { OddsPanel } from '../panels/OddsPanel';
import { OverwatchPrompt } from '../panels/OverwatchPrompt';
import { LessonPanel } from '../tutor/LessonPanel';
import { ActionBar, UndoKey } from './ActionBar';
import { GoalPanel } from './GoalPanel';
import { LiveCard, LiveLabels, LiveStrip, LiveTools } from './liveParts';
import { type LineAction, LogPanel } from './log/LogPanel';
import { Menu } from './Menu';
import { DeploymentBar, Refusal, WaitingBar } from './StatusBars';
import { TargetRow } from './TargetRow';
import { Window } from './Window';

const rewinding = (desk: Desk): LineAction => ({
  name: 'Rewind to before this',
  icon: 'undo',
  run: ({ event }) => desk.rewind(event),
});

/** The desk's panel is fetched when it is first opened. */
function DeskDrawer() {
  const { value: chunk, error } = useLoaded(() => import('../desk/DeskPanel'), []);
  if (error)
    return (
      <p class="panel bad" role="alert">
        The desk could not be loaded. Reload the page to try again.
      </p>
    );
  return chunk ? <chunk.DeskPanel /> : null;
}

function Controls() {
  const { session, helm, desk, trainer } = useBridge();
  const [resultOpen, setResultOpen] = useState(true);
  const { result, deploying } = session.world.value;
  const { question } = session.news.value;
  const busy = session.busy.value;
  // A battle that is rewound can end again.
  useEffect(() => setResultOpen(true), [Boolean(result)]);
  if (trainer?.verdict.value) return <DrillResult trainer={trainer} verdict={trainer.verdict.value} />;
  if (result && !busy) {
    return (
      <>
        {resultOpen && <ResultDialog session={session} result={result} onClose={() => setResultOpen(false)} />}
        <div class="actions">
          <button type="button" class="button primary" onClick={() => setResultOpen(true)}>
            Show the result
          </button>
          {desk?.open.value && <UndoKey />}
        </div>
      </>
    );
  }
  if (desk && helm.brush.value) return <BrushBar brush={helm.brush.value} />;
  if (question?.kind === 'dice' && !busy) return <DicePrompt question={question} />;
  if (desk?.clerk.presides() && !busy && session.controller !== HUMAN) return <HeldBar />;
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
  const { session, skipping, desk, trainer } = useBridge();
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
        {trainer && <DrillPanel trainer={trainer} />}
        {desk?.open.value && <DeskDrawer />}
        <LiveCard />
      </div>
      <div class="column middle">
        <LiveStrip />
        <Window>
          <Refusal />
          <HintPanel />
        </Window>
      </div>
      <div class="dock">
        <Controls />
      </div>
      <div class="column right">
        <LogPanel action={desk?.open.value ? rewinding(desk) : undefined} />
        <OddsPanel />
      </div>
      <Menu />
    </div>
  );
}
