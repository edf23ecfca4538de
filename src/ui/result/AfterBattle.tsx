import './after.css';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BattleEvent } from '../../battle/events';
import type { Setup } from '../../battle/setup';
import { createWorld } from '../../battle/world';
import { deedsOf } from '../../present/debrief/deeds';
import { Choices } from '../common/controls/Choices';
import { DeedsTable } from './DeedsTable';
import { LuckView } from './LuckView';
import type { Seek } from './MomentLink';

interface AfterBattleProps {
  setup: Setup;
  /** Of a whole battle, of part of one, or of one side's copy. */
  events: readonly BattleEvent[];
  /** Makes each fall and each stroke of luck a button that goes to its moment. */
  onSeek?: Seek;
  /** A first page, to go before the others. */
  summary?: ComponentChildren;
  /** A last page, which needs the rules to be run. */
  review?: ComponentChildren;
}

/** Who did what, and each side's luck. */
export function AfterBattle({ setup, events, onSeek, summary, review }: AfterBattleProps) {
  const pages = [...(summary ? ['Summary'] : []), 'Who did what', 'Luck', ...(review ? ['Coach'] : [])];
  const [page, setPage] = useState<string>(pages.includes(history.state?.page) ? history.state.page : pages[0]);
  function turnTo(next: string) {
    // Back, from a moment or a lesson, comes to the page that was left.
    history.replaceState({ page: next }, '');
    setPage(next);
  }
  const { deeds, world } = useMemo(() => deedsOf(createWorld(setup), events), [setup, events, events.length]);
  return (
    <div class="after-battle">
      <Choices label="Page" options={pages.map((name) => ({ name, value: name }))} value={page} onChange={turnTo} />
      {page === 'Summary' && summary}
      {page === 'Who did what' && <DeedsTable sides={setup.sides} world={world} deeds={deeds} onSeek={onSeek} />}
      {page === 'Luck' && <LuckView setup={setup} events={events} world={world} onSeek={onSeek} />}
      {page === 'Coach' && review}
      {events.some(({ type }) => type === 'lostSight') && <p class="note">This counts only what one side saw.</p>}
    </div>
  );
}
