import { cellsInContact } from '../../board/contact';
import type { Route } from '../../board/paths';
import { takenOut } from '../../rules/body';
import {
  engagedWith,
  hasFeat,
  inContact,
  isEngaged,
  isStanding,
  isVehicle,
  nameOf,
  natureOf,
} from '../queries/fighters';
import { gapBetween, spanWith, tacticsWith } from '../queries/fights';
import { chargeReachOf } from '../queries/movement';
import { lineBetween } from '../queries/sight';
import { isUnderWay, petsOf } from '../riding/queries';
import { reveal } from '../stealth/alarm';
import { disengages } from '../systems/breakAway';
import { makeCharge, fight as resolveFight } from '../systems/fighting';
import { settleBody } from '../systems/harm';

import { endActivation } from '../systems/turnOrder';

import type { FighterId, Table, World } from '../world';
import type { CommandOf, Handler, Refusal } from './command';
import { activationOf, hold, whyNotAct, whyNotEnemy, whyNotFree, whyNotHold, whyNotRun, whyNotStoop } from './limits';
import { routeTo } from './moving';

export function whyNotCharge(world: World, id: FighterId, target: FighterId): Refusal {
  const refusal = whyNotAct(world, id) ?? whyNotFree(world, id) ?? whyNotEnemy(world, id, target);
  if (refusal) return refusal;
  if (isVehicle(world, id) || natureOf(world, id).elusive) return `${nameOf(world, id)} does not fight hand to hand.`;
  const { noCharge } = activationOf(world).stride;
  if (noCharge) return `${nameOf(world, id)} is ${noCharge}, and cannot charge.`;
  if (natureOf(world, target).elusive) return `${nameOf(world, target)} is too quick for a blade, and must be shot.`;
  if (isUnderWay(world, target)) return `${nameOf(world, target)} is under way, and too fast to charge.`;
  if (!isStanding(world, target)) return `${nameOf(world, target)} is Down: walk up and finish them instead.`;
}

function whyNotWield(table: Table, { fighter, held, tactic }: CommandOf<'charge' | 'fight'>): Refusal {
  const refusal = whyNotHold(table.world, fighter, held);
  if (refusal || tacticsWith(table, fighter, held).includes(tactic)) return refusal;
  return `${nameOf(table.world, fighter)} cannot use that skill with those weapons.`;
}

export const charge: Handler<'charge'> = {
  check(table, command) {
    const { world } = table;
    const { fighter, target, to } = command;
    const refusal = whyNotCharge(world, fighter, target) ?? whyNotWield(table, command);
    if (refusal) return refusal;
    if (!cellsInContact(world.terrain, world.position[target]).includes(to))
      return `A charge must end next to ${nameOf(world, target)}.`;
    const route = routeTo(world, fighter, to);
    if (!route || route.cost > chargeReachOf(world)) return `${nameOf(world, target)} is out of charging reach.`;
  },
  run(turn, { fighter, target, to, held, tactic }) {
    hold(turn, fighter, held);
    makeCharge(turn, fighter, target, routeTo(turn.world, fighter, to) as Route, tactic);
    endActivation(turn);
  },
};

/** For a blow from beyond arm's length, by one who is in no melee. */
function whyNotLunge(table: Table, { fighter, target, held, tactic }: CommandOf<'fight'>): Refusal {
  const { world } = table;
  const [name, enemy] = [nameOf(world, fighter), nameOf(world, target)];
  const refusal = whyNotCharge(world, fighter, target) ?? whyNotRun(world, fighter);
  if (refusal) return refusal;
  if (tactic) return `${name} can use that skill only at close quarters.`;
  if (world.carrier[fighter] !== null) return `${name} must first get down.`;
  const gap = gapBetween(world, world.position[fighter], world.position[target]) ?? 1;
  if (gap > spanWith(table, fighter, held)) return `${enemy} is ${gap} cells away, and out of reach.`;
  if (!lineBetween(table, fighter, target)) return `${name} cannot see ${enemy}.`;
}

export const fight: Handler<'fight'> = {
  check(table, command) {
    const { world } = table;
    const { fighter, target } = command;
    const refusal = whyNotAct(world, fighter) ?? whyNotEnemy(world, fighter, target) ?? whyNotWield(table, command);
    if (refusal || engagedWith(world, fighter).includes(target)) return refusal;
    if (!isEngaged(world, fighter) && spanWith(table, fighter, command.held) > 1) return whyNotLunge(table, command);
    return `${nameOf(world, fighter)} is not in a melee with ${nameOf(world, target)}.`;
  },
  run(turn, { fighter, target, held, tactic }) {
    hold(turn, fighter, held);
    resolveFight(turn, fighter, target, { tactic });
    endActivation(turn);
  },
};

export const finishOff: Handler<'finishOff'> = {
  check({ world }, { fighter, target }) {
    const refusal = whyNotStoop(world, fighter) ?? whyNotEnemy(world, fighter, target);
    if (refusal) return refusal;
    if (isStanding(world, target)) return `${nameOf(world, target)} is not Down.`;
    if (!inContact(world, fighter, target))
      return `${nameOf(world, fighter)} must first walk next to ${nameOf(world, target)}.`;
    if (isVehicle(world, fighter)) return `${nameOf(world, fighter)} can only ram.`;
    const guard = petsOf(world, target).find(
      (pet) => natureOf(world, pet).pet === 'guards' && isStanding(world, pet) && inContact(world, pet, target),
    );
    if (guard !== undefined) return `${nameOf(world, guard)} stands guard over ${nameOf(world, target)}.`;
  },
  run(turn, { fighter, target }) {
    reveal(turn, fighter);
    turn.emit({ type: 'finishedOff', fighter, target });
    settleBody(turn, target, takenOut(turn.world.body[target]));
    if (activationOf(turn.world).spent) endActivation(turn);
  },
};

export const disengage: Handler<'disengage'> = {
  check: ({ world, ruleset }, { fighter }) =>
    whyNotAct(world, fighter) ??
    (isEngaged(world, fighter) ? undefined : `${nameOf(world, fighter)} is not in a melee.`) ??
    (hasFeat({ world, ruleset }, fighter, 'heldFast')
      ? `${nameOf(world, fighter)} is held, and must win a fight to get free.`
      : undefined) ??
    (world.carrier[fighter] === null ? undefined : 'It is for the mount to break away.'),
  run(turn, { fighter }) {
    if (!disengages(turn, fighter)) endActivation(turn);
  },
};
