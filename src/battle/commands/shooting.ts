import { fireModesOf } from '../../rules/attack/planShot';
import { canHit } from '../../rules/steps/aim';
import type { Volley } from '../../rules/steps/attack';
import { gripFor } from '../grips';
import { isEngaged, nameOf } from '../queries/fighters';
import { hasMoved, isStationary, lineBetween, shotAt, shotSituation } from '../queries/shots';
import { fire } from '../systems/attacks';
import { endActivation } from '../systems/turnOrder';
import type { FighterId, Gun, Table, World } from '../world';
import type { Handler, Refusal } from './command';
import { activationOf, hold, whyNotAct, whyNotEnemy, whyNotFree, whyNotFresh, whyNotHold } from './limits';

/** Firing a stowed weapon draws it. */
function gripToFire(world: World, id: FighterId, slot: number) {
  const { held, jammed } = world.arms[id];
  return held.includes(slot) ? held : gripFor(world.fighter[id].weapons, slot, jammed);
}

export function whyNotFire(table: Table, id: FighterId, { slot, mode }: Gun): Refusal {
  const { world } = table;
  const weapon = world.fighter[id].weapons[slot];
  const refusal = whyNotAct(world, id) ?? whyNotFree(world, id);
  if (refusal) return refusal;
  if (!weapon || !fireModesOf(weapon).includes(mode)) return `${nameOf(world, id)} has no weapon that fires that way.`;
  if (world.arms[id].jammed.includes(slot)) return `The ${weapon.name.toLowerCase()} is out of ammunition.`;
  if (hasMoved(world, id) && isStationary(table, id, slot))
    return `The ${weapon.name.toLowerCase()} cannot be fired after moving.`;
  return whyNotHold(world, id, gripToFire(world, id, slot));
}

export function whyNotAim(world: World, id: FighterId, target: FighterId): Refusal {
  const refusal = whyNotEnemy(world, id, target);
  if (refusal) return refusal;
  if (!lineBetween(world, id, target)) return `${nameOf(world, id)} cannot see ${nameOf(world, target)}.`;
  if (isEngaged(world, target)) return `${nameOf(world, target)} is in a melee, and nobody shoots into one.`;
}

export const shoot: Handler<'shoot'> = {
  check(table, command) {
    const { fighter, target } = command;
    const refusal = whyNotFire(table, fighter, command) ?? whyNotAim(table.world, fighter, target);
    if (refusal) return refusal;
    const { aim } = shotAt(table, fighter, target, shotSituation(table.world, fighter, target, command))
      .volley as Volley;
    if (!canHit(aim)) return `The shot would need ${aim.hit.need}, and cannot hit.`;
  },
  run(turn, command) {
    const { fighter, target, slot } = command;
    hold(turn, fighter, gripToFire(turn.world, fighter, slot));
    fire(turn, fighter, target, command);
    const { spent, rooted } = activationOf(turn.world);
    if (spent || rooted) endActivation(turn);
  },
};

export const watch: Handler<'watch'> = {
  check: (table, command) =>
    whyNotAct(table.world, command.fighter) ??
    whyNotFresh(table.world, command.fighter, 'standing watch') ??
    whyNotFire(table, command.fighter, command),
  run(turn, { fighter, slot, mode }) {
    hold(turn, fighter, gripToFire(turn.world, fighter, slot));
    turn.emit({ type: 'watchSet', fighter, slot, mode });
    endActivation(turn);
  },
};
