import { useEffect, useRef } from 'preact/hooks';
import { cellNamed } from '../../../board/cellNames';
import type { Cell } from '../../../board/terrain';
import type { Card } from '../../../tutorial/step';
import { useBridge, useEveryFrame } from '../context';

/** They are page elements, so they pulse without redrawing the board. */
export function Rings({ cells, kind }: { cells: readonly Cell[]; kind: 'on-cell' | 'on-fighter' | 'on-route' }) {
  const { stage } = useBridge();
  const layer = useRef<HTMLDivElement>(null);
  useEveryFrame(() => {
    for (const marker of layer.current?.querySelectorAll<HTMLElement>('[data-at]') ?? []) {
      const { x, y } = stage.rig.toScreen(stage.view.pointIn(Number(marker.dataset.at)));
      marker.style.translate = `${x}px ${y}px`;
      marker.style.scale = String(stage.rig.zoom);
    }
  });

  return (
    <div class="markers" ref={layer} aria-hidden="true">
      {cells.map((cell) => (
        <i key={cell} data-at={cell} class={kind} />
      ))}
    </div>
  );
}

/** Rings on the board round what a card speaks of. */
export function Markers({ card: { cells: names = [], fighter } }: { card: Card }) {
  const { session, stage, helm } = useBridge();
  const { terrain, position, activation } = session.world.value;
  const cells: Cell[] = fighter === undefined ? names.map((name) => cellNamed(terrain, name)) : [position[fighter]];

  useEffect(() => {
    // What was just tapped must stay where it is for the second tap.
    if (!cells.length || !activation || helm.marked.peek()) return;
    const heads = [activation.fighter, fighter ?? activation.fighter].map((id) => stage.pointOf(id, 'top'));
    const floors = [position[activation.fighter], ...cells].map((cell) => stage.view.pointIn(cell));
    stage.rig.bringIntoView([...heads, ...floors], { insist: true });
  }, [cells.join()]);

  return <Rings cells={cells} kind={fighter === undefined ? 'on-cell' : 'on-fighter'} />;
}
