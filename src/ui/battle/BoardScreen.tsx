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
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Loading, Trouble } from '../common/Notices';
import { useLoaded } from '../common/useLoaded';
import { type Gallery, GalleryContext } from './context';

interface BoardScreenProps<Opened extends Gallery> {
  title: 'Battle' | 'Drill' | 'Replay';
  /** The board's keys, for a screen reader. */
  help: string;
  open(board: HTMLElement, ended: AbortSignal): Promise<Opened>;
  children(opened: Opened): ComponentChildren;
}

/** A board that fills the screen, with a HUD over it once it is drawn. */
export function BoardScreen<Opened extends Gallery>({ title, help, open, children }: BoardScreenProps<Opened>) {
  const board = useRef<HTMLDivElement>(null);
  const visit = useMemo(() => new AbortController(), []);
  useEffect(() => {
    document.title = `${title} · Hive Ulysses`;
    return () => visit.abort();
  }, []);
  const { value: opened, error } = useLoaded(() => open(board.current as HTMLElement, visit.signal), []);
  return (
    <main class="battle">
      <h1 class="unseen">{title}</h1>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys of its own */}
      <div class="board" ref={board} role="application" aria-label={help} tabIndex={0} />
      {opened && <GalleryContext.Provider value={opened}>{children(opened)}</GalleryContext.Provider>}
      {error && <Trouble error={error} />}
      {!opened && !error && <Loading />}
    </main>
  );
}
