import { BattleTrouble } from '../mishaps/BattleTrouble';
import { BoardScreen } from './BoardScreen';
import { BridgeContext, useBridge } from './context';
import { Curtain } from './curtain/Curtain';
import { GmQuestion } from './curtain/GmQuestion';
import { Announcer } from './hud/Announcer';
import { Hud } from './hud/Hud';
import { openBattle } from './openBattle';

const BOARD_HELP = 'The board. Arrow keys pick a cell, Tab picks a target, Enter commits, and H goes to the panels.';

interface BattleScreenProps {
  id: string;
  title?: 'Battle' | 'Drill';
  open?: typeof openBattle;
}

/** Nothing of the HUD is left on the page behind the curtain. */
function Seat() {
  const { session, usher, desk } = useBridge();
  if (session.failure.value) throw session.failure.value;
  const handOver = usher?.handOver.value;
  if (handOver) return <Curtain {...handOver} />;
  return (
    <>
      <Hud />
      {/* Another view has another log, which is not to be read out from the start. */}
      <Announcer key={usher?.viewer.value} />
      {desk?.asking.value && <GmQuestion deed="Open the desk" onAnswer={(yes) => desk.answer(yes)} />}
    </>
  );
}

export const BattleScreen = ({ id, title = 'Battle', open = openBattle }: BattleScreenProps) => (
  <BoardScreen
    title={title}
    help={BOARD_HELP}
    open={(board, ended, fail) => open(id, board, ended, fail)}
    trouble={title === 'Battle' ? BattleTrouble : undefined}
  >
    {(bridge) => (
      <BridgeContext.Provider value={bridge}>
        <Seat />
      </BridgeContext.Provider>
    )}
  </BoardScreen>
);
