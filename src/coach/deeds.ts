// One order in words, with its odds if it is an attack.

import { abilityOf } from '../battle/abilities/offered';
import type { Order } from '../battle/commands/handlers';
import { activationOf } from '../battle/commands/limits';
import { nameOf, natureOf } from '../battle/queries/fighters';
import { armAt, isTouch } from '../battle/queries/guns';
import { jumpsOf } from '../battle/queries/jumps';
import type { Table } from '../battle/world';
import { cellName } from '../board/cellNames';
import { capitalised, listed } from '../content/words';
import type { Act } from '../orders/following/act';
import { moveAlong, movesOpen } from '../orders/following/moves';
import { deedTitle } from '../present/deeds';
import { gunLabel } from '../present/guide/attackLabels';
import { proposalFor } from '../present/guide/proposals/proposalFor';
import { gaitWord } from '../present/guide/routeNotes';
import { weaponName } from '../present/weaponName';
import type { Fates } from '../rules/attack/attackOdds';
import { ATTACKER } from '../rules/sequence/sequence';

const PLAIN = {
  disengage: 'Break away',
  withdraw: 'Withdraw',
  retreat: 'Retreat the gang',
  end: 'Stay put',
  deploy: 'Deploy',
  ready: 'Finish deploying',
};
const VERBS = { charge: 'Charge', fight: 'Fight', finishOff: 'Finish off', treat: 'Treat' };

export interface Deed extends Act {
  /** In a fight, how the attacker may end up. */
  risk?: Fates;
}

export function actOf(table: Table, order: Order): Deed {
  const { world } = table;
  const gun = 'mode' in order && gunLabel(world, order.fighter, order).toLowerCase();
  switch (order.type) {
    case 'move': {
      const route = movesOpen(table, 'most').find(({ cell }) => cell === order.to);
      const verb = natureOf(world, order.fighter).moves && gaitWord(table, order.fighter, order.to, false);
      const worded = verb &&
        verb !== 'walk' && { text: `${capitalised(verb)} to ${cellName(world.terrain, order.to)}` };
      return route
        ? { ...moveAlong(table, route), ...worded }
        : { order, text: `Move to ${cellName(world.terrain, order.to)}` };
    }
    case 'jump': {
      const jump = jumpsOf(table, activationOf(world)).find(({ landing }) => landing === order.to);
      const verb = jump?.how === 'grapnel' ? 'Grapnel' : 'Jump';
      return { order, text: `${verb} to ${cellName(world.terrain, order.to)}`, route: jump?.runUp, cost: jump?.cost };
    }
    case 'shoot': {
      const names = listed([order.target, ...(order.others ?? [])].map((id) => nameOf(world, id)));
      const arm = armAt(world, order.fighter, order.slot);
      return {
        order,
        text: isTouch(arm) ? `${arm.name} ${names}` : `Shoot ${names} (${gun})`,
        hurt: proposalFor(table, order)?.offer?.hurt,
      };
    }
    case 'shootAt': {
      const { name, fuse } = armAt(world, order.fighter, order.slot);
      return {
        order,
        text: `${fuse ? 'Place' : 'Aim'} the ${name.toLowerCase()} at ${cellName(world.terrain, order.at)}`,
      };
    }
    case 'arm': {
      const { held } = world.arms[order.fighter];
      const drawn = order.held.filter((slot) => !held.includes(slot));
      const names = drawn.map((slot) => weaponName(world, order.fighter, slot));
      return { order, text: names.length ? `Draw the ${listed(names)}` : 'Put a weapon away' };
    }
    case 'watch':
      return { order, text: `Stand watch (${gun})` };
    case 'charge':
    case 'fight': {
      const { hurt, route, sheet } = proposalFor(table, order)?.offer ?? {};
      const risk = sheet?.kind === 'fight' ? sheet.corners[ATTACKER].fates : undefined;
      return { order, text: `${VERBS[order.type]} ${nameOf(world, order.target)}`, hurt, risk, route };
    }
    case 'deed':
      return { order, text: deedTitle(world, order) };
    case 'ability':
      return { order, text: abilityOf(table, order.ability).words(table, order).title };
    case 'finishOff':
    case 'treat':
      return { order, text: `${VERBS[order.type]} ${nameOf(world, order.target)}` };
    default:
      return { order, text: PLAIN[order.type] };
  }
}
