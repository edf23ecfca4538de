import { useEffect, useRef } from 'preact/hooks';
import { useBench } from '../context';
import { pointByKey } from '../keys';
import { listenToGestures } from './gestures';
import { showBoard } from './showBoard';

export function Board() {
  const bench = useBench();
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = board.current as HTMLElement;
    const visit = new AbortController();
    listenToGestures(element, bench, visit.signal);
    visit.signal.onabort = showBoard(element, bench);
    return () => visit.abort();
  }, [bench]);
  return (
    <div
      ref={board}
      class={`drawing-board using-${bench.hand.tool.value}`}
      role="application"
      aria-label="The map. Arrows move the cursor, and Enter uses the tool."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the keys.
      tabIndex={0}
      onKeyDown={(event) => pointByKey(bench, event)}
    >
      <canvas />
      <canvas />
      <canvas />
    </div>
  );
}
