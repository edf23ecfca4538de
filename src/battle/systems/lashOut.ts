import { fightersWhere, inContact, isEngaged, isExposed, isStanding, teamOf } from '../queries/fighters';
import { armAt, gunsOf, reacts } from '../queries/guns';
import { nearestInSight } from '../queries/trials';
import type { Turn } from '../turn';
import type { FighterId } from '../world';
import { fight } from './fighting';
import { rage } from './rage';
import { fire } from './shooting';

/** Attacks whoever is nearest and not in a melee: with a gun in hand, or else by hand. It chases only an enemy. */
export function lashOut(turn: Turn, fighter: FighterId) {
  const { world } = turn;
  const isFriend = (id: FighterId) => teamOf(world, id) === teamOf(world, fighter);
  const others = fightersWhere(
    world,
    (id) =>
      world.position[id] !== world.position[fighter] &&
      isExposed(world, id) &&
      isStanding(world, id) &&
      !isEngaged(world, id),
  );
  const enemiesFirst = others.sort((a, b) => Number(isFriend(a)) - Number(isFriend(b)));
  const victim = nearestInSight(turn, fighter, enemiesFirst);
  if (victim === undefined) return;
  const gun = gunsOf(world, fighter).find(({ slot, mode }) => {
    const arm = armAt(world, fighter, slot);
    return mode === 'single' && reacts(arm) && world.arms[fighter].held.includes(arm.host);
  });
  if (gun) fire(turn, fighter, victim, gun);
  else if (!isFriend(victim)) rage(turn, fighter);
  else if (isExposed(world, fighter) && inContact(world, fighter, victim)) fight(turn, fighter, victim, {});
}
