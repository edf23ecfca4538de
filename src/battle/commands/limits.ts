// Reasons for refusal that several commands share. The action bar also asks them, to say why a button is off.
import { type Grip, isGrip, sameGrip } from '../grips';
import { isEngaged, isOnBoard, isStanding, nameOf, teamOf } from '../queries/fighters';
import { allowanceOf } from '../queries/movement';
import type { Turn } from '../turn';
import { type Activation, type FighterId, type World, walkOf } from '../world';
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

export function whyNotFree(world: World, id: FighterId): Refusal {
  if (isEngaged(world, id)) return `${nameOf(world, id)} is in a melee, and must fight or disengage.`;
  const { unable } = activationOf(world).stride;
  if (unable) return `${nameOf(world, id)} is ${unable}.`;
}

export const whyNotRun = (world: World, id: FighterId): Refusal =>
  activationOf(world).spent > walkOf(activationOf(world).stride)
    ? `${nameOf(world, id)} has run, and can only shoot.`
    : undefined;

/** For an action that takes the place of an attack, and cannot be done on the run. */
export const whyNotStoop = (world: World, id: FighterId): Refusal =>
  whyNotAct(world, id) ?? whyNotFree(world, id) ?? whyNotRun(world, id);

export const whyNotFresh = (world: World, id: FighterId, action: string): Refusal =>
  activationOf(world).spent ? `${nameOf(world, id)} has moved, and ${action} takes a whole activation.` : undefined;

export function whyNotMove(world: World, id: FighterId): Refusal {
  if (allowanceOf(world, activationOf(world)).most) return;
  return whyNotFree(world, id) ?? `${nameOf(world, id)} has no movement left.`;
}

export function whyNotEnemy(world: World, id: FighterId, target: FighterId): Refusal {
  if (!isOnBoard(world, target)) return 'That fighter is not on the board.';
  if (teamOf(world, id) === teamOf(world, target)) return `${nameOf(world, target)} is a friend.`;
  if (world.caged === target) return `${nameOf(world, target)} is in the cage.`;
  const carrier = world.carrier[target];
  if (carrier !== null) return `${nameOf(world, target)} can be reached only through ${nameOf(world, carrier)}.`;
}

export function whyNotHold(world: World, id: FighterId, held: Grip): Refusal {
  if (sameGrip(held, world.arms[id].held)) return;
  if (!isGrip(world.fighter[id].weapons, held)) return `${nameOf(world, id)} cannot hold those weapons together.`;
  const lost = world.arms[id].lost.find(({ slot }) => held.includes(slot));
  if (lost) return `${nameOf(world, id)} no longer has the ${world.fighter[id].weapons[lost.slot].name.toLowerCase()}.`;
  if (activationOf(world).rearmed) return `${nameOf(world, id)} has already changed weapons this activation.`;
}

export function hold({ world, emit }: Turn, fighter: FighterId, held: Grip) {
  if (!sameGrip(held, world.arms[fighter].held)) emit({ type: 'armed', fighter, held });
}
