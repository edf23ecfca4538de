import { Trouble } from '../common/Notices';
import { BoardScreen } from './BoardScreen';
import { BridgeContext } from './context';
import { Announcer } from './hud/Announcer';
import { Hud } from './hud/Hud';
import { openBattle } from './openBattle';

const BOARD_HELP = 'The board. Arrow keys pick a cell, Tab picks a target, Enter commits, and H goes to the panels.';

interface BattleScreenProps {
  id: string;
  title?: 'Battle' | 'Drill';
  open?: typeof openBattle;
}

export const BattleScreen = ({ id, title = 'Battle', open = openBattle }: BattleScreenProps) => (
  <BoardScreen title={title} help={BOARD_HELP} open={(board, ended) => open(id, board, ended)}>
    {(bridge) =>
      bridge.session.failure.value ? (
        <Trouble error={bridge.session.failure.value} canRetry />
      ) : (
        <BridgeContext.Provider value={bridge}>
          <Hud />
          <Announcer />
        </BridgeContext.Provider>
      )
    }
  </BoardScreen>
);
