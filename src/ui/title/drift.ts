import { lerp } from '../../art/numbers';
import type { Point } from '../../art/projection';
import type { FighterId, World } from '../../battle/world';
import type { Stage } from '../../scenes/Stage';
import { frontLine } from './frontLine';

/** The camera lags this far behind what it follows, twice over, so that it sets off as gently as it stops. */
const LAG_MS = 2200;
const LEAN = 0.3;
const MAX_STEP_MS = 100;
/** In pixels of the picture. */
const WANDER = { x: 70, y: 30, ms: 7000 };

const between = (from: Point, to: Point, share: number) => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** Where the gangs meet, leaning towards whoever is acting or being attacked. */
export function heartOfFight(stage: Stage, world: World): Point {
  const chest = (id: FighterId) => stage.pointOf(id, 'chest');
  const front = frontLine(world);
  const meeting = front ? between(chest(front.id), chest(front.enemy), 0.5) : stage.rig.middle;
  const acting = stage.scenery.attack?.target ?? world.activation?.fighter;
  return acting === undefined ? meeting : between(meeting, chest(acting), LEAN);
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
