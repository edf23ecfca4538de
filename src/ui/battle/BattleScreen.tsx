import './styles/battle.css';
import './styles/top.css';
import './styles/log.css';
import './styles/card.css';
import './styles/actions.css';
import './styles/odds.css';
import './styles/labels.css';
import './styles/dialogs.css';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Loading, Trouble } from '../common/Notices';
import { useLoaded } from '../common/useLoaded';
import { BridgeContext } from './context';
import { Hud } from './hud/Hud';
import { openBattle } from './openBattle';

export function BattleScreen({ id }: { id: string }) {
  const board = useRef<HTMLDivElement>(null);
  const visit = useMemo(() => new AbortController(), []);
  useEffect(() => () => visit.abort(), []);
  const { value: bridge, error } = useLoaded(() => openBattle(id, board.current as HTMLElement, visit.signal), []);
  const failure = bridge?.session.failure.value;
  return (
    <main class="battle">
      <div class="board" ref={board} />
      {bridge && !failure && (
        <BridgeContext.Provider value={bridge}>
          <Hud />
        </BridgeContext.Provider>
      )}
      {error && <Trouble error={error} />}
      {failure && <Trouble error={failure} canRetry />}
      {!bridge && !error && <Loading />}
    </main>
  );
}
