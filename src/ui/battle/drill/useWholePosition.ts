import { useEffect } from 'preact/hooks';
import { fightersWhere, isOnBoard } from '../../../battle/queries/fighters';
import type { Cell } from '../../../board/terrain';
import type { Drill } from '../../../drills/drill';
import { useBridge } from '../context';

/** A position is small, so all of it is shown as a try opens, beneath a hint, and while an enemy has a route to follow. */
export function useWholePosition(drill: Drill, route: readonly Cell[]) {
  const { session, stage, helm, coach, window } = useBridge();
  const world = session.world.value;
  const hinted = Boolean(coach?.hint.value?.advice);
  const opening = session.events.length === drill.opening.length;
  const wanted = Boolean(helm.prospects.value) && (opening || hinted || route.length > 0);
  // Picking the watch turns the camera to the watcher.
  const watching = helm.intent.value.action === 'watch';
  useEffect(() => {
    if (!wanted) return;
    const present = fightersWhere(world, (id) => isOnBoard(world, id));
    const floors = [...world.prize, ...route, ...present.map((id) => world.position[id])];
    const points = [
      ...floors.map((cell) => stage.view.pointIn(cell)),
      ...present.map((id) => stage.pointOf(id, 'top')),
    ];
    const hint = document.querySelector('.advice')?.getBoundingClientRect();
    const { left, right, bottom } = window.peek();
    if (hint) stage.rig.setWindow({ left, top: hint.bottom, right, bottom });
    stage.rig.bringIntoView(points, { insist: true });
    return hint && (() => stage.rig.setWindow(window.peek()));
  }, [wanted, world, hinted, watching]);
}
