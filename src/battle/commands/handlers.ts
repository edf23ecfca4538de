import { sameGrip } from '../grips';
import { isEngaged, nameOf } from '../queries/fighters';
import { knownTo } from '../stealth/view';
import { endActivation } from '../systems/turnOrder';
import type { Turn } from '../turn';
import type { Table, World } from '../world';
import { ability } from './abilities';
import type { Command, Handler, Refusal } from './command';
import { deed } from './deeds';
import { deploy, ready } from './deploying';
import { charge, disengage, fight, finishOff } from './fighting';
import { jump } from './jumping';
import { retreat, withdraw } from './leaving';
import { activationOf, hold, whyNotAct, whyNotHold } from './limits';
import { move } from './moving';
import { shoot, watch } from './shooting';
import { shootAt } from './templates';
import { treat } from './treating';

/** Any command but an answer. */
export type Order = Exclude<Command, { type: 'answer' }>;

const arm: Handler<'arm'> = {
  check: ({ world }, { fighter, held }) =>
    whyNotAct(world, fighter) ??
    (sameGrip(held, world.arms[fighter].held)
      ? 'Those weapons are already in hand.'
      : whyNotHold(world, fighter, held)),
  run: (turn, { fighter, held }) => hold(turn, fighter, held),
};

const end: Handler<'end'> = {
  check({ world }, { fighter }) {
    const { spent, attacked, disengaged } = activationOf(world);
    const mustFight =
      isEngaged(world, fighter) && world.carrier[fighter] === null && !(spent || attacked || disengaged);
    if (mustFight) return `${nameOf(world, fighter)} is in a melee, and must fight or disengage.`;
  },
  run: endActivation,
};

const HANDLERS: { [Type in Order['type']]: Handler<Type> } = {
  deploy,
  ready,
  arm,
  move,
  jump,
  shoot,
  shootAt,
  treat,
  deed,
  ability,
  watch,
  charge,
  fight,
  finishOff,
  disengage,
  withdraw,
  retreat,
  end,
};

const handlerOf = ({ type }: Order) => HANDLERS[type] as Handler<Order['type']>;

function whyNotNow(world: World, { type, fighter }: Order): Refusal {
  if (world.result) return 'The battle is over.';
  const placing = type === 'deploy' || type === 'ready';
  if (world.deploying !== null) {
    return placing && world.side[fighter] === world.deploying
      ? undefined
      : `${world.sides[world.deploying].name} must deploy first.`;
  }
  if (placing) return 'Deployment is over.';
  const active = activationOf(world).fighter;
  if (fighter !== active) return `It is ${nameOf(world, active)}'s activation.`;
}

export const refusalOf = (table: Table, order: Order): Refusal =>
  whyNotNow(table.world, order) ?? handlerOf(order).check(knownTo(table, order.fighter), order);

export const carryOut = (turn: Turn, order: Order) => handlerOf(order).run(turn, order);
