// The keyboard's stand-in for the mouse.
import { occupantOf } from '../../../battle/queries/fighters';
import { type Cell, canStand, cellAt, floorAt, NOWHERE, storeyOf } from '../../../board/terrain';
import type { Bridge } from '../context';

/** As with the mouse, the highest cell of use wins. Failing one, it keeps as near as it can to its storey. */
function cellInColumn({ session, helm, topStorey }: Bridge, x: number, y: number, storey: number): Cell {
  const world = session.world.value;
  const { terrain } = world;
  const { preferred } = helm.guidance.value.overlay;
  const downwards = Array.from({ length: topStorey.value + 1 }, (_, below) =>
    cellAt(terrain, x, y, topStorey.value - below),
  );
  const nearest = downwards.toSorted(
    (a, b) => Math.abs(storeyOf(terrain, a) - storey) - Math.abs(storeyOf(terrain, b) - storey),
  );
  return (
    downwards.find((cell) => cell !== NOWHERE && (preferred.has(cell) || occupantOf(world, cell) !== undefined)) ??
    nearest.find((cell) => canStand(terrain, cell)) ??
    nearest.find((cell) => floorAt(terrain, cell).id !== 'air') ??
    cellAt(terrain, x, y, 0)
  );
}

/** The steps are along the grid as it lies on the screen, so that a key means the same from every corner. */
export function moveCursor(bridge: Bridge, across: number, down: number) {
  const { session, helm, stage } = bridge;
  const world = session.world.value;
  const { actor, aim } = helm.guidance.value.overlay;
  if (actor === undefined) return;
  const from = stage.view.spotOf(helm.marked.value?.cell ?? world.position[aim?.target ?? actor]);
  const to = stage.view.toBoard({ ...from, x: from.x + across, y: from.y + down });
  const cell = cellInColumn(bridge, Math.floor(to.x), Math.floor(to.y), to.storey);
  if (cell === NOWHERE) return;
  helm.mark({ cell, fighter: occupantOf(world, cell) });
  stage.rig.bringIntoView([stage.view.pointIn(cell)], { insist: true });
}
