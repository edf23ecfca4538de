// On an upright phone a panel rises over the board, where it would hide the template that it describes.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TILE_HEIGHT } from '../../../art/projection';
import type { Cell } from '../../../board/terrain';
import { type Bridge, useBridge } from '../context';

/** A panel that leaves less of the board than this is being read, and the board is left alone. */
const LEAST_ROOM_PX = 130;

function showAbove({ stage, helm, window }: Bridge, panel: DOMRect, cells: readonly Cell[]) {
  const { rig, view } = stage;
  const whole = window.peek();
  const { left, top, right, bottom } = whole;
  const middle = (left + right) / 2;
  const rises = panel.left < middle && panel.right > middle && panel.top - top >= LEAST_ROOM_PX;
  rig.setWindow(rises ? { left, top, right, bottom: Math.min(bottom, panel.top) } : whole);
  if (!rises) return;
  const points = cells.map((cell) => view.pointIn(cell));
  const { actor } = helm.guidance.peek().overlay;
  // The board must not slide needlessly from under a second tap, nor ever from under the mouse.
  if (helm.marked.peek()) {
    const covered = points.some(({ x, y }) => rig.toScreen({ x, y: y + TILE_HEIGHT / 2 }).y > panel.top);
    if (covered) rig.bringIntoView(points, { insist: true });
  } else if (helm.hover.peek().cell === undefined && actor !== undefined)
    rig.bringIntoView([stage.pointOf(actor, 'chest'), ...points], { insist: true });
}

/** Gives the ref for the panel. */
export function useClearOfTemplate() {
  const bridge = useBridge();
  const ref = useRef<HTMLElement>(null);
  const { areas, cursor } = bridge.helm.guidance.value.overlay;
  const template = areas.find(({ kind }) => kind === 'template')?.cells;
  const cells = cursor?.kind === 'use' ? [cursor.cell, ...(template ?? [])] : template;
  useLayoutEffect(() => {
    const panel = ref.current;
    if (!panel || !cells) return;
    const observer = new ResizeObserver(() => showAbove(bridge, panel.getBoundingClientRect(), cells));
    observer.observe(panel);
    return () => {
      observer.disconnect();
      bridge.stage.rig.setWindow(bridge.window.peek());
    };
  }, [cells?.join()]);
  return ref;
}
