import './styles/battle.css';
import './styles/top.css';
import './styles/log.css';
import './styles/card.css';
import './styles/actions.css';
import './styles/odds.css';
import './styles/variants.css';
import './styles/labels.css';
import './styles/dialogs.css';
// Each layout overrides those before it. Their sizes are in rem, so larger text brings the tighter ones on sooner.
import './styles/layouts/tablet.css';
import './styles/layouts/phone.css';
import './styles/layouts/sideways.css';
import './styles/layouts/upright.css';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Loading, Trouble } from '../common/Notices';
import { useLoaded } from '../common/useLoaded';
import { BridgeContext } from './context';
import { Announcer } from './hud/Announcer';
import { Hud } from './hud/Hud';
import { openBattle } from './openBattle';

const BOARD_HELP = 'The board. Arrow keys pick a cell, Tab picks a target, Enter commits, and H goes to the panels.';

export function BattleScreen({ id }: { id: string }) {
  const board = useRef<HTMLDivElement>(null);
  const visit = useMemo(() => new AbortController(), []);
  useEffect(() => {
    document.title = 'Battle · Hive Ulysses';
    return () => visit.abort();
  }, []);
  const { value: bridge, error } = useLoaded(() => openBattle(id, board.current as HTMLElement, visit.signal), []);
  const failure = bridge?.session.failure.value;
  return (
    <main class="battle">
      <h1 class="unseen">Battle</h1>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys of its own */}
      <div class="board" ref={board} role="application" aria-label={BOARD_HELP} tabIndex={0} />
      {bridge && !failure && (
        <BridgeContext.Provider value={bridge}>
          <Hud />
          <Announcer />
        </BridgeContext.Provider>
      )}
      {error && <Trouble error={error} />}
      {failure && <Trouble error={failure} canRetry />}
      {!bridge && !error && <Loading />}
    </main>
  );
}
