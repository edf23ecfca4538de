import './styles/viewer.css';
import './styles/dock.css';
import './styles/dialogs.css';
import camera from 'icon:video-camera';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { fighterInTurn } from '../../battle/queries/fighters';
import { titleOf } from '../../present/replay/audiences';
import { spokenLine } from '../../present/spoken';
import { BoardScreen, type TroubleView } from '../battle/BoardScreen';
import { FighterCard } from '../battle/hud/FighterCard';
import { InitiativeStrip } from '../battle/hud/InitiativeStrip';
import { BoardLabels } from '../battle/hud/labels/BoardLabels';
import { ViewControls, ViewTool } from '../battle/hud/ViewControls';
import { Window } from '../battle/hud/Window';
import { leaveFocus } from '../battle/input/leaveFocus';
import { toggle } from '../battle/viewActions';
import { Glyph } from '../common/Icon';
import { Captions } from './Captions';
import { type Booth, BoothContext, type Showing, useBooth } from './context';
import { Dock } from './Dock';
import { KeysDialog } from './dialogs/KeysDialog';
import { openReplay } from './openReplay';
import { Playbill } from './Playbill';
import { ReplayLog } from './ReplayLog';

const BOARD_HELP = 'The board. Space plays and pauses, Left and Right step, and ? lists every key.';

function Tools() {
  const { following, dialog } = useBooth();
  const showKeys = () => {
    dialog.value = KeysDialog;
  };
  return (
    <ViewControls>
      <ViewTool label="Follow the action" hotkey="F" pressed={following.value} onClick={() => toggle(following)}>
        <Glyph body={camera} />
      </ViewTool>
      <ViewTool label="Keys" hotkey="?" only="roomy" onClick={showKeys}>
        ?
      </ViewTool>
    </ViewControls>
  );
}

function Card() {
  const { session, helm } = useBooth();
  return <FighterCard id={helm.hover.value.fighter ?? helm.inspected.value ?? fighterInTurn(session.world.value)} />;
}

/** For screen readers. It stands outside the HUD, whose busy state would hold it back. */
function Announcer() {
  const { reel, present } = useBooth().session;
  const { lines, last } = reel.value;
  const line = lines[present.value];
  return (
    <p class="unseen" role="status">
      {line && spokenLine(last, line)}
    </p>
  );
}

function OpenDialog() {
  const { dialog } = useBooth();
  const Dialog = dialog.value;
  const close = () => {
    dialog.value = null;
  };
  return Dialog && <Dialog onClose={close} />;
}

function ReplayHud({ children }: { children: ComponentChildren }) {
  const { session } = useBooth();
  useEffect(() => {
    document.title = `${titleOf(session.record.value)} · Hive Ulysses`;
  }, []);
  if (session.failure.value) throw session.failure.value;
  return (
    <>
      <div class="hud replay" aria-busy={!session.settled.value} onMouseDownCapture={leaveFocus}>
        <BoardLabels />
        <div class="column left">
          <Playbill>{children}</Playbill>
          <Tools />
          <Card />
        </div>
        <div class="column middle">
          <InitiativeStrip />
          <Window>
            <Captions />
          </Window>
        </div>
        <Dock />
        <div class="column right">
          <ReplayLog />
        </div>
      </div>
      <OpenDialog />
      <Announcer />
    </>
  );
}

interface ViewerProps {
  load(): Promise<Showing>;
  onOpen?(booth: Booth, ended: AbortSignal): void;
  trouble?: TroubleView;
  /** The ways out, which go under the battle's name. */
  children: ComponentChildren;
}

export const Viewer = ({ load, onOpen, trouble, children }: ViewerProps) => (
  <BoardScreen
    title="Replay"
    trouble={trouble}
    help={BOARD_HELP}
    open={async (board, ended) => {
      const booth = await openReplay(await load(), board, ended);
      onOpen?.(booth, ended);
      return booth;
    }}
  >
    {(booth) => (
      <BoothContext.Provider value={booth}>
        <ReplayHud>{children}</ReplayHud>
      </BoothContext.Provider>
    )}
  </BoardScreen>
);
