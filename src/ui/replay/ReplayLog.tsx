import { useMemo } from 'preact/hooks';
import type { LoggedLine } from '../../present/log/battleLog';
import type { ReelLine } from '../../present/replay/reel';
import { LogPanel } from '../battle/hud/log/LogPanel';
import { useBooth } from './context';

const SHOWN_WHOLE = 500;
/** A longer log shows this many lines to either side of the present, and beyond them only headings. */
const REACH = { open: 250, closed: 50 };

export function ReplayLog() {
  const { session, logOpen } = useBooth();
  const all = session.reel.value.lines;
  const present = session.present.value;
  const reach = all.length <= SHOWN_WHOLE ? all.length : REACH[logOpen.value ? 'open' : 'closed'];
  // It moves in blocks, so that most steps change only two lines.
  const middle = reach < all.length ? (Math.round((2 * present) / reach) * reach) / 2 : 0;
  const lines = useMemo(
    () => all.filter(({ kind }, place) => kind === 'heading' || Math.abs(place - middle) <= reach),
    [all, middle, reach],
  );
  const run = (line: LoggedLine) => session.seek((line as ReelLine).stop);
  return <LogPanel excerpt={{ lines, present: lines.indexOf(all[present]) }} action={{ name: 'Go to', run }} />;
}
