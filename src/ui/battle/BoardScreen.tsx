import './styles/battle.css';
import './styles/top.css';
import './styles/log.css';
import './styles/card.css';
import './styles/actions.css';
import '../common/odds/odds.css';
import './styles/odds.css';
import './styles/variants.css';
import './styles/labels.css';
import './styles/dialogs.css';
// Each layout overrides those before it. Their sizes are in rem, so larger text brings the tighter ones on sooner.
import './styles/layouts/tablet.css';
import './styles/layouts/phone.css';
import './styles/layouts/sideways.css';
import './styles/layouts/upright.css';
import type { ComponentChildren, ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Loading, Trouble } from '../common/Notices';
import { asError, takeUncaught } from '../mishaps/uncaught';
import { type Gallery, GalleryContext } from './context';

export type TroubleView = ComponentType<{ error: Error; onRetry(): void }>;

interface BoardScreenProps<Opened extends Gallery> {
  title: 'Battle' | 'Drill' | 'Replay';
  /** The board's keys, for a screen reader. */
  help: string;
  open(board: HTMLElement, ended: AbortSignal, fail: (error: Error) => void): Promise<Opened>;
  /** Takes the board's place when anything goes wrong. */
  trouble?: TroubleView;
  children(opened: Opened): ComponentChildren;
}

function Board<Opened extends Gallery>(props: BoardScreenProps<Opened> & { fail(error: Error): void }) {
  const { title, help, open, fail, children } = props;
  const board = useRef<HTMLDivElement>(null);
  const visit = useMemo(() => new AbortController(), []);
  const [opened, setOpened] = useState<Opened>();
  useEffect(() => {
    document.title = `${title} · Hive Ulysses`;
    open(board.current as HTMLElement, visit.signal, fail).then(
      setOpened,
      (error) => visit.signal.aborted || fail(error),
    );
    return () => visit.abort();
  }, []);
  return (
    <main class="battle">
      <h1 class="unseen">{title}</h1>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes keys of its own */}
      <div class="board" ref={board} role="application" aria-label={help} tabIndex={0} />
      {opened ? <GalleryContext.Provider value={opened}>{children(opened)}</GalleryContext.Provider> : <Loading />}
    </main>
  );
}

const PlainTrouble: TroubleView = (props) => <Trouble {...props} canRetry />;

/** A board that fills the screen, with a HUD over it once it is drawn. Any error closes it, and it can be opened afresh. */
export function BoardScreen<Opened extends Gallery>(props: BoardScreenProps<Opened>) {
  const [error, setError] = useState<Error>();
  // The first error is the cause of any that follow.
  const fail = (thrown: unknown) => setError((first) => first ?? asError(thrown));
  const [, recover] = useErrorBoundary(fail);
  useLayoutEffect(() => takeUncaught(fail), []);
  if (!error) return <Board {...props} fail={fail} />;
  const { trouble: View = PlainTrouble } = props;
  function retry() {
    recover();
    setError(undefined);
  }
  return <View error={error} onRetry={retry} />;
}
