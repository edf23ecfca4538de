import { cellsInContact } from '../../board/contact';
import type { Route } from '../../board/paths';
import { takenOut } from '../../rules/body';
import { engagedWith, inContact, isEngaged, isStanding, nameOf } from '../queries/fighters';
import { overwatchChoices } from '../queries/fights';
import { fire, fight as resolveFight } from '../systems/attacks';
import { disengages } from '../systems/breakAway';
import { settleBody } from '../systems/harm';
import { travel } from '../systems/travel';
import { endActivation } from '../systems/turnOrder';
import type { Turn } from '../turn';
import type { FighterId, World } from '../world';
import type { Handler, Refusal } from './command';
import { activationOf, hold, whyNotAct, whyNotEnemy, whyNotFree, whyNotHold } from './limits';
import { routeTo } from './moving';

export function whyNotCharge(world: World, id: FighterId, target: FighterId): Refusal {
  const refusal = whyNotAct(world, id) ?? whyNotFree(world, id) ?? whyNotEnemy(world, id, target);
  return (
    refusal ??
    (isStanding(world, target) ? undefined : `${nameOf(world, target)} is Down: walk up and finish them instead.`)
  );
}

function meetCharge(turn: Turn, charger: FighterId, defender: FighterId) {
  const choices = overwatchChoices(turn, defender);
  const slot = choices.length > 1 ? turn.ask({ kind: 'overwatch', fighter: defender, charger, choices }) : null;
  const cell = turn.world.position[charger];
  if (slot !== null) fire(turn, defender, charger, { slot, mode: 'single' }, 'charge');
  if (isStanding(turn.world, charger) && turn.world.position[charger] === cell) {
    resolveFight(turn, charger, defender, { charging: true, firedOverwatch: slot !== null });
  }
}

export const charge: Handler<'charge'> = {
  check({ world }, { fighter, target, to, held }) {
    const refusal = whyNotCharge(world, fighter, target) ?? whyNotHold(world, fighter, held);
    if (refusal) return refusal;
    if (!cellsInContact(world.terrain, world.position[target]).includes(to))
      return `A charge must end next to ${nameOf(world, target)}.`;
    if (!routeTo(world, fighter, to)) return `${nameOf(world, target)} is out of charging reach.`;
  },
  run(turn, { fighter, target, to, held }) {
    hold(turn, fighter, held);
    if (travel(turn, fighter, routeTo(turn.world, fighter, to) as Route, 'charge')) meetCharge(turn, fighter, target);
    endActivation(turn);
  },
};

export const fight: Handler<'fight'> = {
  check({ world }, { fighter, target, held }) {
    const refusal =
      whyNotAct(world, fighter) ?? whyNotEnemy(world, fighter, target) ?? whyNotHold(world, fighter, held);
    if (refusal || engagedWith(world, fighter).includes(target)) return refusal;
    return `${nameOf(world, fighter)} is not in a melee with ${nameOf(world, target)}.`;
  },
  run(turn, { fighter, target, held }) {
    hold(turn, fighter, held);
    resolveFight(turn, fighter, target, {});
    endActivation(turn);
  },
};

export const finishOff: Handler<'finishOff'> = {
  check({ world }, { fighter, target }) {
    const refusal = whyNotAct(world, fighter) ?? whyNotFree(world, fighter) ?? whyNotEnemy(world, fighter, target);
    if (refusal) return refusal;
    if (isStanding(world, target)) return `${nameOf(world, target)} is not Down.`;
    if (!inContact(world, fighter, target))
      return `${nameOf(world, fighter)} must first walk next to ${nameOf(world, target)}.`;
  },
  run(turn, { fighter, target }) {
    turn.emit({ type: 'finishedOff', fighter, target });
    settleBody(turn, target, takenOut(turn.world.body[target]));
    if (activationOf(turn.world).spent) endActivation(turn);
  },
};

export const disengage: Handler<'disengage'> = {
  check: ({ world }, { fighter }) =>
    whyNotAct(world, fighter) ??
    (isEngaged(world, fighter) ? undefined : `${nameOf(world, fighter)} is not in a melee.`),
  run(turn, { fighter }) {
    if (!disengages(turn, fighter)) endActivation(turn);
  },
};
