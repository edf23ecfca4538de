import { lerp } from '../../art/numbers';
import type { Point } from '../../art/projection';
import { fightersWhere, isOnBoard } from '../../battle/queries/fighters';
import type { World } from '../../battle/world';
import type { Stage } from '../../scenes/Stage';

/** The camera lags this far behind what it follows, twice over, so that it sets off as gently as it stops. */
const LAG_MS = 2200;
const MAX_STEP_MS = 100;
/** In pixels of the picture. */
const WANDER = { x: 70, y: 30, ms: 7000 };

const between = (from: Point, to: Point, share: number) => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** The fighter with the most company, and whoever is acting, draw the eye equally. */
export function heartOfFight(stage: Stage, world: World): Point {
  const points = fightersWhere(world, (id) => isOnBoard(world, id)).map((id) => stage.pointOf(id, 'chest'));
  const loneliness = ({ x, y }: Point) => points.reduce((sum, other) => sum + Math.hypot(other.x - x, other.y - y), 0);
  const [thick = stage.rig.middle] = points.toSorted((first, second) => loneliness(first) - loneliness(second));
  const acting = stage.scenery.attack?.target ?? world.activation?.fighter;
  return acting === undefined ? thick : between(thick, stage.pointOf(acting, 'chest'), 0.5);
}

/** Floats the camera after a point. It drags, as a player would, so that the events leave the camera alone. */
export function drift(stage: Stage, subject: () => Point) {
  const { rig } = stage;
  let [lead, time] = [rig.middle, performance.now()];
  stage.onFrame = () => {
    const share = Math.min(MAX_STEP_MS, performance.now() - time) / LAG_MS;
    time = performance.now();
    const { x, y } = subject();
    const phase = time / WANDER.ms;
    lead = between(lead, { x: x + WANDER.x * Math.sin(phase), y: y + WANDER.y * Math.cos(phase * 0.7) }, share);
    const { middle, zoom } = rig;
    rig.dragBy({ x: (middle.x - lead.x) * share * zoom, y: (middle.y - lead.y) * share * zoom });
  };
}
