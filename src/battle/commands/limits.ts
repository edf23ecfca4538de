// Reasons for refusal that several commands share. The action bar also asks them, to say why a button is off.
import { type Grip, isGrip, sameGrip } from '../grips';
import { isEngaged, isOnBoard, isStanding, nameOf, teamOf } from '../queries/fighters';
import { allowanceOf } from '../queries/movement';
import type { Turn } from '../turn';
import type { Activation, FighterId, World } from '../world';
import type { Refusal } from './command';

/** Handlers are only asked about the active fighter. */
export const activationOf = (world: World) => world.activation as Activation;

export function whyNotAct(world: World, id: FighterId): Refusal {
  const { attacked, disengaged } = activationOf(world);
  const name = nameOf(world, id);
  if (!isStanding(world, id)) return `${name} is Down, and can only crawl.`;
  if (attacked) return `${name} has already attacked.`;
  if (disengaged) return `${name} has broken away, and can only run.`;
}

export const whyNotFree = (world: World, id: FighterId): Refusal =>
  isEngaged(world, id) ? `${nameOf(world, id)} is in a melee, and must fight or disengage.` : undefined;

export const whyNotFresh = (world: World, id: FighterId, action: string): Refusal =>
  activationOf(world).spent ? `${nameOf(world, id)} has moved, and ${action} takes a whole activation.` : undefined;

export function whyNotMove(world: World, id: FighterId): Refusal {
  if (allowanceOf(world, activationOf(world)).most) return;
  return whyNotFree(world, id) ?? `${nameOf(world, id)} has no movement left.`;
}

export function whyNotEnemy(world: World, id: FighterId, target: FighterId): Refusal {
  if (!isOnBoard(world, target)) return 'That fighter is not on the board.';
  if (teamOf(world, id) === teamOf(world, target)) return `${nameOf(world, target)} is a friend.`;
}

export function whyNotHold(world: World, id: FighterId, held: Grip): Refusal {
  if (sameGrip(held, world.arms[id].held)) return;
  if (!isGrip(world.fighter[id].weapons, held)) return `${nameOf(world, id)} cannot hold those weapons together.`;
  if (activationOf(world).rearmed) return `${nameOf(world, id)} has already changed weapons this activation.`;
}

export function hold({ world, emit }: Turn, fighter: FighterId, held: Grip) {
  if (!sameGrip(held, world.arms[fighter].held)) emit({ type: 'armed', fighter, held });
}
