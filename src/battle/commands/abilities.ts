import { abilitiesOf, abilityOf } from '../abilities/offered';
import { isWithinReach } from '../deeds/deed';
import { isEngaged, isOnBoard, isStanding, nameOf } from '../queries/fighters';
import { makeNoise } from '../stealth/alarm';
import { endActivation } from '../systems/turnOrder';
import type { Table } from '../world';
import type { CommandOf, Handler, Refusal } from './command';
import { activationOf, whyNotAct, whyNotFree, whyNotFresh, whyNotRun } from './limits';
import { finishAttack } from './shooting';

/** Wherever the fighter is. */
export function whyNotInvoke(table: Table, { fighter, ability }: CommandOf<'ability'>): Refusal {
  const { world } = table;
  const { takes, melee, simple } = abilityOf(table, ability);
  const { name } = table.ruleset.traits[ability];
  const { spent, disengaged } = activationOf(world);
  const engaged = isEngaged(world, fighter);
  const needsAttack = takes === 'attack' || takes === 'activation';
  if (needsAttack || disengaged || !isStanding(world, fighter)) {
    const refusal = whyNotAct(world, fighter);
    if (refusal) return refusal;
  }
  if (melee === 'only' && !engaged) return `${name} is only for a melee.`;
  if (takes === 'move' && spent) return `${nameOf(world, fighter)} has moved, and ${name} takes the place of a move.`;
  return (
    ((engaged ? !melee : !simple) ? whyNotFree(world, fighter) : undefined) ??
    (takes === 'activation' ? whyNotFresh(world, fighter, name) : undefined) ??
    (simple || takes === 'nothing' ? undefined : whyNotRun(world, fighter))
  );
}

/** For one of the ability's own aims. */
export function whyNotUse(table: Table, order: CommandOf<'ability'>): Refusal {
  const { check, touch } = abilityOf(table, order.ability);
  const isFar = touch && !isWithinReach(table.world, order.fighter, order.at);
  return (
    whyNotInvoke(table, order) ??
    check?.(table, order) ??
    (isFar ? `${nameOf(table.world, order.fighter)} cannot reach it from here.` : undefined)
  );
}

export const ability: Handler<'ability'> = {
  check(table, order) {
    const { fighter, at, slot } = order;
    if (!abilitiesOf(table, fighter).includes(order.ability))
      return `${nameOf(table.world, fighter)} has no such ability.`;
    const aims = abilityOf(table, order.ability).aims(table, fighter);
    return aims.some((aim) => aim.at === at && aim.slot === slot)
      ? whyNotUse(table, order)
      : 'That cannot be done there.';
  },
  run(turn, order) {
    const { fighter, ability: trait, at, slot } = order;
    const { takes, quiet, secret, words, run } = abilityOf(turn, trait);
    const { text, target } = words(turn, order);
    if (!quiet) makeNoise(turn, fighter, 'A noise');
    turn.emit({
      type: 'abilityUsed',
      fighter,
      trait,
      text,
      takes,
      ...(!secret && { at }),
      ...(target !== undefined && { target }),
      ...(slot !== undefined && !secret && { slot }),
    });
    run(turn, order);
    if (!turn.world.activation) return;
    if (takes === 'activation' || !isOnBoard(turn.world, fighter)) endActivation(turn);
    else if (takes !== 'nothing' && turn.world.activation.attacked) finishAttack(turn, fighter);
  },
};
