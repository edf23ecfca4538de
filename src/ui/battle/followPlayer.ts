// Keeps what the player is deciding about in view.
import { whoDecides } from '../../battle/battle';
import { fightersWhere, isOnBoard } from '../../battle/queries/fighters';
import type { FighterId } from '../../battle/world';
import { storeyOf } from '../../board/terrain';
import type { Bridge, Gallery } from './context';

/** How far the opening view leans from the first fighter towards the middle of the fight. */
const OPENING_LEAN = 0.55;

export function frameOpening({ session, stage }: Gallery) {
  const world = session.world.value;
  const present = fightersWhere(world, (id) => isOnBoard(world, id));
  const points = present.map((id) => stage.pointOf(id, 'chest'));
  const first = points[present.indexOf(whoDecides(world, null) ?? 0)] ?? points.at(0);
  if (!first) return stage.rig.lookAt(stage.view.pointIn(world.zones[0][0]));
  const lean = (axis: 'x' | 'y') =>
    first[axis] +
    (points.reduce((total, point) => total + point[axis], 0) / points.length - first[axis]) * OPENING_LEAN;
  stage.rig.lookAt({ x: lean('x'), y: lean('y') });
  stage.rig.lookAt(stage.rig.centreShowing([first]));
}

const frame = ({ stage }: Bridge, ...fighters: FighterId[]) =>
  stage.rig.bringIntoView(
    fighters.map((fighter) => stage.pointOf(fighter, 'chest')),
    { insist: true },
  );

export function followIntent(bridge: Bridge) {
  const { helm, topStorey, session } = bridge;
  const { target } = helm.intent.value;

  const actor = helm.prospects.value?.fighter ?? (helm.inCommand.value ? target : undefined);
  if (actor === undefined) return;
  const { terrain, position } = session.world.peek();
  topStorey.value = Math.max(topStorey.peek(), storeyOf(terrain, position[actor]));
  // What was clicked or tapped is in view already, and must stay where it is for the second press.
  const { fighter, cell } = helm.hover.peek();
  const pressed = helm.marked.peek() || (cell !== undefined && target !== undefined && fighter === target);
  if (!pressed) frame(bridge, actor, target ?? actor);
}

/** A portrait stands in for its figure, so the board can move without leaving the pointer behind. */
export function followPortrait(bridge: Bridge) {
  const { fighter, cell } = bridge.helm.hover.value;
  const { actor, aim } = bridge.helm.guidance.peek().overlay;
  if (cell === undefined && aim && aim.target === fighter && actor !== undefined) frame(bridge, actor, fighter);
}
