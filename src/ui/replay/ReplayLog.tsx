import { useMemo } from 'preact/hooks';
import type { LoggedLine } from '../../present/log/battleLog';
import type { ReelLine } from '../../present/replay/reel';
import { LogPanel } from '../battle/hud/LogPanel';
import { useBooth } from './context';

/** A long battle shows this many lines to either side of the present's block, and beyond them only headings. */
const REACH = 250;
const BLOCK = 100;

export function ReplayLog() {
  const { session } = useBooth();
  const all = session.reel.value.lines;
  const present = session.present.value;
  const middle = all.length > 2 * REACH ? Math.round(present / BLOCK) * BLOCK : REACH;
  const lines = useMemo(
    () => all.filter(({ kind }, place) => kind === 'heading' || Math.abs(place - middle) <= REACH),
    [all, middle],
  );
  const run = (line: LoggedLine) => session.seek((line as ReelLine).stop);
  return <LogPanel excerpt={{ lines, present: lines.indexOf(all[present]) }} action={{ name: 'Go to', run }} />;
}
